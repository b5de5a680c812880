<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()

/** What a week away makes everyone forget. */
const remindersOf = ({ conditions, drained, luckSpent, healedToday }: Character): string[] => [
  ...new Set(conditions.map(({ name }) => name)),
  ...Object.entries(drained).flatMap(([attribute, points]) => (points ? `${attribute} −${points}` : [])),
  ...(luckSpent ? ['Luck spent'] : []),
  ...(healedToday ? ['Healed today'] : []),
]
</script>

<template>
  <section class="card" aria-labelledby="recap-party">
    <h3 id="recap-party" class="caption">The party</h3>
    <p v-for="character in campaign.party" :key="character.id" class="wrap">
      <span class="name grow">{{ character.name }}</span>
      <span v-for="reminder in remindersOf(character)" :key="reminder" class="chip">{{ reminder }}</span>
      <span class="dim">
        <b :class="character.hp < character.maxHp ? 'hurt' : 'well'">{{ character.hp }}</b> / {{ character.maxHp }} HP
      </span>
    </p>
  </section>
</template>

<style scoped>
.name {
  font-size: 17px;
}
p {
  padding: 3px 0;
}
</style>
