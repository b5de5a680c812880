<script setup lang="ts">
import { computed } from 'vue'
import { likelyLength, TACTICS } from '#game/campaign/odds/arena'
import { plural } from '#game/core/text'
import { percent } from './percent'
import type { ShownOdds } from './use-odds'

const BARS = [
  ['won', 'Win', 'well'],
  ['someoneDown', 'Lose someone', 'gold'],
  ['everyoneDown', 'Lose everyone', 'hurt'],
] as const
const COLUMNS = 12

const { odds } = defineProps<{ odds?: ShownOdds; explained?: boolean }>()
const columns = computed(() => {
  const lengths = odds?.lengths ?? []
  const counts = [...Array(COLUMNS).keys()].map((at) => lengths[at] ?? 0)
  counts[COLUMNS - 1] = lengths.slice(COLUMNS - 1).reduce((sum, count) => sum + count, 0)
  return counts.map((count) => count / Math.max(1, ...counts))
})
</script>

<template>
  <section
    class="odds"
    aria-label="Odds"
    :aria-busy="odds?.stale"
    :data-fights="odds?.stale ? undefined : odds?.fights"
  >
    <div class="bars">
      <template v-for="[key, label, tone] in BARS" :key>
        <span>{{ label }}</span>
        <span class="bar" :class="tone" :style="{ '--share': `${odds ? (100 * odds[key]) / odds.fights : 0}%` }" />
        <b>{{ odds ? percent(odds[key], odds.fights) : '…' }}</b>
      </template>
    </div>
    <figure>
      <div class="columns">
        <span
          v-for="(height, at) in columns"
          :key="at"
          :style="{ height: `${height * 100}%` }"
          :title="`${plural(at + 1, 'Round')}${at === COLUMNS - 1 ? ' or more' : ''}`"
        />
      </div>
      <figcaption>{{ odds ? `About ${plural(likelyLength(odds), 'Round')}` : '…' }}</figcaption>
    </figure>
    <details :open="explained" class="dim">
      <summary>
        {{ odds ? `${odds.fights.toLocaleString('en')} simulated fights` : 'Simulating fights' }}, assuming…
      </summary>
      <p v-for="tactic in TACTICS" :key="tactic">{{ tactic }}</p>
    </details>
  </section>
</template>

<style scoped>
.odds {
  display: grid;
  grid-template-columns: 1fr 96px;
  gap: 4px 12px;
  align-content: start;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--raised);
  font-size: 12px;
}
.odds[aria-busy='true'] > :not(details) {
  color: var(--dim);
  filter: grayscale(1);
}
.bars {
  display: grid;
  grid-template-columns: auto 1fr 42px;
  gap: 1px 8px;
  align-items: center;
}
.bar {
  height: 8px;
  border-radius: 4px;
  background: linear-gradient(to right, currentColor var(--share), var(--line) var(--share));
}
b {
  font-size: 13px;
  text-align: right;
  white-space: nowrap;
}
.columns {
  display: flex;
  gap: 1px;
  align-items: end;
  height: 38px;
  border-bottom: 1px solid var(--dim);
}
.columns span {
  flex: 1;
  background: var(--armour);
}
figcaption {
  white-space: nowrap;
}
details {
  grid-column: 1 / -1;
}
summary {
  cursor: pointer;
}
p {
  margin-top: 4px;
}
</style>
