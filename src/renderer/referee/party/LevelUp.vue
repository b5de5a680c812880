<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { callingOf } from '#game/creation/draft'
import SpellbookSection from '../magic/SpellbookSection.vue'
import { useCampaign } from '../stores/campaign'
import HeadedCard from './HeadedCard.vue'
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
  <LevelForm v-if="character.level <= before.level" :character />
  <HeadedCard v-else :title="`${character.name} is level ${character.level}`" aria-label="Level up">
    <template #buttons>
      <button class="button primary" @click="party.open('sheet')">Done</button>
      <ul class="wrap" aria-label="Gains">
        <li v-for="gain in gains" :key="gain" class="chip well">{{ gain }}</li>
      </ul>
    </template>
    <SpellbookSection v-if="callingOf(campaign.book, character)?.caster" :character />
  </HeadedCard>
</template>

<style scoped>
ul {
  width: 100%;
}
.chip {
  font-size: 14px;
}
</style>
