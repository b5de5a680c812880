<script setup lang="ts">
import { computed, ref } from 'vue'
import { rowOdds } from '#game/tables/odds'
import { cellsOf, describeTotals } from '#game/tables/rows'
import type { Table, TableRow } from '#game/tables/schema'
import LiveText from '../shell/LiveText.vue'
import { describeChance } from './chance'
import { useRowWords } from './row-words'

const PAGE = 120
const { table, depth, total } = defineProps<{
  table: Table
  depth: number

  /** The one last rolled. */
  total?: number
  choose?: (total: number) => unknown
}>()
const { wordsOf } = useRowWords()
const shown = ref(PAGE)
const odds = computed(() => rowOdds(table, depth))
const likeliest = computed(() => odds.value?.reduce((most, chance) => Math.max(most, chance), 0) ?? 1)
const isRolled = ({ min, max }: TableRow): boolean => total !== undefined && min <= total && total <= max

function figuresOf({ results: [only, ...others] = [], text }: TableRow): string {
  if (!only || others.length || !('creature' in only) || text.includes('[[')) return ''
  return [only.number && `${only.number} appear`, only.hd && `${only.hd} HD`].filter(Boolean).join(' · ')
}
</script>

<template>
  <p v-if="table.notes" class="dim small">{{ table.notes }}</p>
  <table>
    <thead>
      <tr>
        <th class="totals">{{ table.perDepth && depth > 1 ? depth : '' }}{{ table.dice }}</th>
        <th v-for="{ name } in table.columns?.heads" :key="name">d{{ table.columns?.die }} {{ name }}</th>
        <th v-if="!table.columns">Result</th>
        <th class="chance">Chance</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in table.rows.slice(0, shown)" :key="index" :aria-current="isRolled(row)">
        <th scope="row">
          <button v-if="choose" class="link" title="Choose this row" @click="choose(row.min)">
            {{ describeTotals(row) }}
          </button>
          <template v-else>{{ describeTotals(row) }}</template>
        </th>
        <td v-for="(cell, at) in cellsOf(row)" :key="at"><LiveText :text="cell" /></td>
        <td v-if="!cellsOf(row)" :colspan="table.columns?.heads.length">
          <LiveText :text="wordsOf(row.text)" />
          <span class="dim small figures">{{ row.rollAgain ? 'and roll again' : figuresOf(row) }}</span>
        </td>
        <td class="chance dim" :style="{ '--full': `${(100 * (odds?.[index] ?? 0)) / likeliest}%` }">
          {{ odds ? describeChance(odds[index] ?? 0) : '' }}
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="!odds" class="dim small">These dice have too many totals to work out the odds.</p>
  <button v-if="shown < table.rows.length" class="button" @click="shown *= 4">
    Show more of the {{ table.rows.length }} rows
  </button>
</template>

<style scoped>
.totals {
  width: 70px;
}
tbody th {
  white-space: nowrap;
}
.figures {
  margin-left: 8px;
}
.chance {
  width: 90px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
td.chance {
  background: linear-gradient(to left, var(--armour) var(--full), transparent var(--full)) bottom 2px right 6px /
    calc(100% - 12px) 2px no-repeat;
}
[aria-current='true'] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--gold);
}
</style>
