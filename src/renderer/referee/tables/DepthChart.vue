<script setup lang="ts">
import { computed } from 'vue'
import { rowOdds } from '#game/tables/odds'
import type { Table } from '#game/tables/schema'
import LiveText from '../shell/LiveText.vue'
import { describeChance } from './chance'
import { useRowWords } from './row-words'

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20]
const MOST_LINES = 60
const { table } = defineProps<{ table: Table }>()
const depth = defineModel<number>({ required: true })
const { wordsOf } = useRowWords()
const depths = computed(() => [...new Set([...DEPTHS, depth.value])].sort((a, b) => a - b))

/** Rows that read alike are one line. */
const lines = computed(() => {
  const odds = depths.value.map((each) => rowOdds(table, each))
  const byText = new Map<string, number[]>()
  table.rows.forEach(({ text }, row) => {
    const chances = odds.map((column, at) => (byText.get(text)?.[at] ?? 0) + (column?.[row] ?? 0))
    byText.set(text, chances)
  })
  return [...byText].slice(0, MOST_LINES)
})

const inCell = (chance: number): string => (chance >= 0.005 ? `${Math.round(chance * 100)}` : chance > 0 ? '·' : '')
</script>

<template>
  <section class="card" aria-label="What each depth brings">
    <h3 class="caption">What each depth brings</h3>
    <p class="dim small">
      The exact chance in 100; a dot is under half of one. Totals past the last row are rerolled (house rule).
    </p>
    <table>
      <thead>
        <tr>
          <th>Depth</th>
          <th v-for="each in depths" :key="each" :class="{ chosen: each === depth }">
            <button :aria-label="`Depth ${each}`" :aria-pressed="each === depth" @click="depth = each">
              {{ each }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[text, chances] in lines" :key="text">
          <th scope="row" class="clipped"><LiveText :text="wordsOf(text)" /></th>
          <td
            v-for="(chance, at) in chances"
            :key="at"
            :class="{ chosen: depths[at] === depth }"
            :style="{ '--heat': `${Math.min(45, chance * 200)}%` }"
            :title="`Depth ${depths[at]}: ${describeChance(chance)}`"
            v-text="inCell(chance)"
          />
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  padding: 8px 12px;
}
table {
  table-layout: fixed;
  font-size: 12px;
}
tbody tr {
  border: 0;
}
th,
td {
  padding: 0;
  font-weight: 400;
  text-align: center;
}
th:first-child {
  width: 100px;
  text-align: left;
}
thead button {
  width: 100%;
  min-height: 24px;
}
td {
  background: color-mix(in srgb, var(--gold) var(--heat), transparent);
}
.chosen {
  box-shadow:
    inset 1px 0 var(--gold),
    inset -1px 0 var(--gold);
  font-weight: 700;
}
</style>
