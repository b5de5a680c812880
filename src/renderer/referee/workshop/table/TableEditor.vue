<script setup lang="ts">
import { Link2, Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { isRollable } from '#game/dice/notation'
import { rowOdds } from '#game/tables/odds'
import type { Table } from '#game/tables/schema'
import { closeSpan, coverageProblems, readSpan, type RowProblem } from '#game/workshop/ranges'
import type { FormSchema } from '#ipc/workshop'
import VirtualList from '../../../ui/VirtualList.vue'
import { useLibrary } from '../../stores/library'
import { useNotices } from '../../stores/notices'
import { useReply } from '../../stores/reply'
import FormObject from '../form/FormObject.vue'
import PickMenu from '../PickMenu.vue'
import { byWeight, withTexts } from './edits'
import { rowTexts, type Linkable } from './row-text'
import TableRowEditor from './TableRowEditor.vue'
import TableTools from './TableTools.vue'

const PROBLEMS_SHOWN = 3
const { table } = defineProps<{ table: Table; schema: FormSchema }>()
const emit = defineEmits<{ change: [changes: object] }>()

const library = useLibrary()
const change = (changes: Partial<Table>): void => emit('change', changes)

const numbering = ref<'ranges' | 'weights'>('ranges')
const weighted = computed(() => numbering.value === 'weights')
const cursor = ref(0)
/** Past the last row is one more, which joins the table only once something is typed in it. */
const rows = computed(() => (cursor.value === table.rows.length ? withTexts(table, cursor.value, ['']) : table).rows)
const places = computed(() => rows.value.map((row, at) => ({ row, at })))
const linkables = computed(() =>
  [...library.tables, ...library.creatures].map(({ kind, id, name }) => ({ kind, id, name, detail: kind })),
)
const texts = computed(() => rowTexts(linkables.value))
const rollable = computed(() => isRollable(table.dice))
const odds = computed(() => (rollable.value ? rowOdds(table) : undefined))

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
const setRows = (wanted: Table['rows']): void => change(weighted.value ? byWeight(wanted) : { rows: wanted })

function remove(at: number): void {
  cursor.value = Math.max(0, at - 1)
  if (at < table.rows.length) setRows(table.rows.toSpliced(at, 1))
}

function setSpan({ row, at }: (typeof places.value)[number], text: string): void {
  const span = readSpan(text)
  if (span) setRows(rows.value.with(at, { ...row, ...closeSpan(span, table.dice) }))
  else useNotices().warn(`“${text}” is not a roll. Try 7, 3-5 or 11+.`)
}

const list = useTemplateRef('list')
async function goTo(wanted: number): Promise<void> {
  await nextTick()
  const at = (cursor.value = Math.min(wanted, table.rows.length))
  await nextTick()
  const focus = () => list.value?.querySelector<HTMLElement>(`[data-row="${at}"]`)?.focus()
  focus()
  // A row that was out of sight is drawn once the list has scrolled.
  if (!list.value?.contains(document.activeElement)) setTimeout(focus, 50)
}

function addRow(): void {
  const at = table.rows.length
  write(at, [''])
  void goTo(at)
}

function link(to: Linkable): void {
  const at = Math.min(cursor.value, rows.value.length - 1)
  write(at, [`${rows.value[at]?.text} ${texts.value.written(to)}`.trim()])
}
</script>

<template>
  <TableTools v-model:numbering="numbering" :table @change="change" />
  <div ref="list" class="rows stack">
    <VirtualList v-slot="{ item }" :items="places" :row-height="32" :current="cursor">
      <TableRowEditor
        v-bind="item"
        :text="texts.shown(item.row.text)"
        :weighted
        :chance="odds?.[item.at]"
        :problem="problemAt.get(item.at)"
        :only="rows.length === 1"
        :unwritten="item.at === table.rows.length"
        @focusin="cursor = item.at"
        @span="setSpan(item, $event)"
        @weight="setRows(rows.with(item.at, { ...item.row, max: item.row.min + $event - 1 }))"
        @text="write(item.at, [$event])"
        @lines="write(item.at, $event)"
        @next="goTo(item.at + 1)"
        @remove="remove(item.at)"
      />
    </VirtualList>
  </div>
  <ul class="hurt small" aria-label="Problems" aria-live="polite">
    <li v-for="({ text }, at) in problems.slice(0, PROBLEMS_SHOWN)" :key="at">{{ text }}</li>
    <li v-if="problems.length > PROBLEMS_SHOWN">And {{ problems.length - PROBLEMS_SHOWN }} more.</li>
  </ul>
  <div class="wrap">
    <button class="button" @click="addRow"><Plus /> Add a row</button>
    <PickMenu label="Find a creature or table to link to" :items="() => linkables" @pick="link">
      <button class="button"><Link2 /> Link in row {{ Math.min(cursor + 1, rows.length) }}</button>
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
.rows {
  flex: 1 0 160px;
}
</style>
