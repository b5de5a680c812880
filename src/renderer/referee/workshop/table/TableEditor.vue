<script setup lang="ts">
import { Link2, MapPin, Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { isRollable } from '#game/dice/notation'
import { rowOdds } from '#game/tables/odds'
import type { Table } from '#game/tables/schema'
import { closeSpan, coverageProblems, readSpan, type RowProblem } from '#game/workshop/ranges'
import type { FormSchema } from '#ipc/workshop'
import SelectField from '../../../ui/SelectField.vue'
import TextField from '../../../ui/TextField.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { useCampaign } from '../../stores/campaign'
import { useLibrary } from '../../stores/library'
import { useNotices } from '../../stores/notices'
import { useReply } from '../../stores/reply'
import FormObject from '../form/FormObject.vue'
import PickMenu from '../PickMenu.vue'
import { byWeight, spreadEvenly, withDice, withTexts } from './edits'
import { rowTexts, type Linkable } from './row-text'
import TableRowEditor from './TableRowEditor.vue'

const PROBLEMS_SHOWN = 3
const { table } = defineProps<{ table: Table; schema: FormSchema }>()
const emit = defineEmits<{ change: [changes: object] }>()
const campaign = useCampaign()
const library = useLibrary()
const change = (changes: Partial<Table> | undefined): void => changes && emit('change', changes)

const numbering = ref<'ranges' | 'weights'>('ranges')
const weighted = computed(() => numbering.value === 'weights')
const cursor = ref(0)
const places = computed(() => table.rows.map((row, at) => ({ row, at })))
const linkables = computed(() =>
  [...library.tables, ...library.creatures].map(({ kind, id, name }) => ({ kind, id, name, detail: kind })),
)
const texts = computed(() => rowTexts(linkables.value))
const rollable = computed(() => isRollable(table.dice))
const odds = computed(() => (rollable.value ? rowOdds(table) : undefined))
const isRegions = computed(() => campaign.state.place.tableId === table.id)

const linkProblems = useReply('workshop.linkProblems', () => table.id)
const problems = computed((): RowProblem[] => [
  ...(rollable.value && !table.perDepth ? coverageProblems(table.dice, table.rows) : []),
  ...(linkProblems.value ?? []),
  ...table.rows.flatMap(({ text }, row) =>
    texts.value.unmatched(text).map((name) => ({ row, text: `No creature or table is called “${name}”.` })),
  ),
])
const problemAt = computed(() => new Map(problems.value.map(({ row, text }) => [row, text])))
const linkedRows = computed(() => table.rows.map((row) => (row.results ? row.text : texts.value.linked(row.text))))
const canLink = computed(() => linkedRows.value.some((text, at) => text !== table.rows[at]?.text))

const write = (at: number, lines: string[]): void =>
  change(
    withTexts(
      table,
      at,
      lines.map((line) => texts.value.saved(line, table.rows[at]?.text ?? '')),
    ),
  )
const setRows = (rows: Table['rows']): void => change(weighted.value ? byWeight(rows) : { rows })

function setSpan({ row, at }: (typeof places.value)[number], text: string): void {
  const span = readSpan(text)
  if (span) setRows(table.rows.with(at, { ...row, ...closeSpan(span, table.dice) }))
  else useNotices().warn(`“${text}” is not a roll. Try 7, 3-5 or 11+.`)
}

const list = useTemplateRef('list')
async function goTo(at: number): Promise<void> {
  await nextTick()
  if (at >= table.rows.length) write(at, [''])
  cursor.value = at
  await nextTick()
  const focus = () => list.value?.querySelector<HTMLElement>(`[data-row="${at}"]`)?.focus()
  focus()
  // A row that was out of sight is drawn once the list has scrolled.
  if (!list.value?.contains(document.activeElement)) setTimeout(focus, 50)
}

function link(to: Linkable): void {
  const at = Math.min(cursor.value, table.rows.length - 1)
  write(at, [`${table.rows[at]?.text} ${texts.value.written(to)}`.trim()])
}
</script>

<template>
  <div class="wrap">
    <label class="row dim">
      Dice
      <TextField
        class="dice"
        label="Dice"
        required
        :value="table.dice"
        @commit="change(withDice(table, $event.trim()))"
      />
    </label>
    <SelectField
      v-model="numbering"
      label="Number the rows by"
      :options="[
        ['ranges', 'By ranges'],
        ['weights', 'By weights'],
      ]"
    />
    <button
      v-if="rollable && !weighted"
      class="button"
      :disabled="!spreadEvenly(table)"
      title="Share the dice’s totals among the rows"
      @click="change(spreadEvenly(table))"
    >
      Spread evenly
    </button>
    <button
      class="button end"
      :aria-pressed="isRegions"
      title="Encounter rolls and checks use this table until the party changes terrain"
      @click="campaign.run('place.set', { tableId: isRegions ? null : table.id })"
    >
      <MapPin /> Use for encounters here
    </button>
  </div>
  <div ref="list" class="rows stack">
    <VirtualList v-slot="{ item }" :items="places" :row-height="32" :current="cursor">
      <TableRowEditor
        v-bind="item"
        :text="texts.shown(item.row.text)"
        :weighted
        :chance="odds?.[item.at]"
        :problem="problemAt.get(item.at)"
        :only="table.rows.length === 1"
        @focusin="cursor = item.at"
        @span="setSpan(item, $event)"
        @weight="setRows(table.rows.with(item.at, { ...item.row, max: item.row.min + $event - 1 }))"
        @text="write(item.at, [$event])"
        @lines="write(item.at, $event)"
        @next="goTo(item.at + 1)"
        @remove="setRows(table.rows.toSpliced(item.at, 1))"
      />
    </VirtualList>
  </div>
  <ul class="hurt small" aria-label="Problems" aria-live="polite">
    <li v-for="({ text }, at) in problems.slice(0, PROBLEMS_SHOWN)" :key="at">{{ text }}</li>
    <li v-if="problems.length > PROBLEMS_SHOWN">And {{ problems.length - PROBLEMS_SHOWN }} more.</li>
  </ul>
  <div class="wrap">
    <button class="button" @click="goTo(table.rows.length)"><Plus /> Add a row</button>
    <PickMenu label="Find a creature or table to link to" :items="() => linkables" @pick="link">
      <button class="button"><Link2 /> Link in row {{ Math.min(cursor + 1, table.rows.length) }}</button>
    </PickMenu>
    <button v-if="canLink" class="button gold" @click="change(withTexts(table, 0, linkedRows))">
      Link the creatures named
    </button>
    <span class="dim small">In a row, [[2d6]] rolls and [[a name]] links.</span>
  </div>
  <FormObject
    :schema
    :value="table"
    :first="['notes']"
    :omit="['id', 'name', 'dice', 'rows', 'columns', 'archived']"
    @update="emit('change', $event)"
  />
</template>

<style scoped>
.dice {
  width: 90px;
  color: var(--ink);
}
.rows {
  flex: 1 0 160px;
}
</style>
