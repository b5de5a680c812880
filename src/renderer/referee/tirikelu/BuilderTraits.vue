<script setup lang="ts">
import { computed, ref } from 'vue'
import { fold } from '#game/core/text'
import { isDisadvantage } from '#game/library/tirikelu/traits'
import { useCampaign } from '../stores/campaign'
import TraitOffer from './TraitOffer.vue'

const campaign = useCampaign()
const sought = ref('')
const lists = computed(() => {
  const wanted = fold(sought.value)
  const found = Object.values(campaign.book.tirikelu.traits).filter(({ name, text }) =>
    fold(name + text).includes(wanted),
  )
  return { Advantages: found.filter((trait) => !isDisadvantage(trait)), Disadvantages: found.filter(isDisadvantage) }
})
</script>

<template>
  <div>
    <input v-model="sought" type="search" aria-label="Find a trait" placeholder="Find a trait" />
    <p class="dim small">At most three traits, two disadvantages and one ★.</p>
    <div class="lists">
      <section v-for="(traits, title) in lists" :key="title" :aria-label="title">
        <h2 class="caption">{{ title }}</h2>
        <ul>
          <TraitOffer v-for="trait in traits" :key="trait.id" :trait />
        </ul>
        <p v-if="!traits.length" class="dim small">None match.</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.lists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(200px, 100%), 1fr));
  gap: 10px;
}
</style>
