<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { callingOf } from '#game/creation/draft'
import SpellbookSection from '../magic/SpellbookSection.vue'
import { useCampaign } from '../stores/campaign'
import LevelForm from './LevelForm.vue'
import { useParty } from './store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()

/** The sheet as it last stood at the old level. Undo brings the form back. */
const before = shallowRef(character)
watch(
  () => character,
  (now) => now.level <= before.value.level && (before.value = now),
)
const gains = computed(() => {
  const { maxHp, scores, specialties } = before.value
  return [
    `HP ${maxHp} → ${character.maxHp}`,
    ...ATTRIBUTES.filter((each) => character.scores[each] > scores[each]).map(
      (each) => `${each} ${scores[each]} → ${character.scores[each]}`,
    ),
    ...character.specialties.slice(specialties.length),
  ]
})
</script>

<template>
  <section class="card stack scrolls" aria-label="Level up">
    <LevelForm v-if="character.level <= before.level" :character />
    <template v-else>
      <div class="row">
        <h2 class="grow">{{ character.name }} is level {{ character.level }}</h2>
        <button class="button primary" @click="party.open('sheet')">Done</button>
      </div>
      <ul class="wrap" aria-label="Gains">
        <li v-for="gain in gains" :key="gain" class="chip well">{{ gain }}</li>
      </ul>
      <SpellbookSection v-if="callingOf(campaign.book, character)?.caster" :character />
    </template>
  </section>
</template>

<style scoped>
.card {
  gap: 14px;
  padding: 16px;
}
.chip {
  font-size: 14px;
}
</style>
