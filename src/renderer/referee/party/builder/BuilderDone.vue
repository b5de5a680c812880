<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import { callingOf } from '#game/creation/draft'
import SpellbookSection from '../../magic/SpellbookSection.vue'
import { useCampaign } from '../../stores/campaign'
import ShopList from '../ShopList.vue'
import { useParty } from '../store'

defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
</script>

<template>
  <section class="card stack scrolls" aria-label="Finishing touches">
    <div class="wrap">
      <h2 class="grow">{{ character.name }} takes seat {{ character.seat }}</h2>
      <button class="button" @click="party.open('add')">Make another</button>
      <button class="button primary" @click="party.open('sheet')">Open the sheet</button>
    </div>
    <SpellbookSection v-if="callingOf(campaign.book, character)?.caster" :character />
    <h3 class="caption">Shopping before setting out</h3>
    <ShopList :character />
  </section>
</template>

<style scoped>
.card {
  gap: 12px;
  padding: 16px;
}
</style>
