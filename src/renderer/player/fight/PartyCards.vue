<script setup lang="ts">
import { CARD_GAP, type PartyPlan } from '../layout/party'
import { em } from '../layout/screen'
import CharacterCard from './CharacterCard.vue'

defineProps<{ plan: PartyPlan }>()
</script>

<template>
  <div class="tv-party" :style="{ width: em(plan.width), gap: em(CARD_GAP) }">
    <CharacterCard v-for="card in plan.cards" :key="card.character.seat" v-bind="card" :shape="plan.shape" />
  </div>
</template>

<style scoped>
.tv-party {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  margin-inline: auto;
}
</style>
