<script setup lang="ts">
import { Link2, TriangleAlert, X } from '@lucide/vue'
import type { TableRow } from '#game/tables/schema'
import { describeSpan } from '#game/workshop/ranges'
import NumberField from '../../../ui/NumberField.vue'
import TextField from '../../../ui/TextField.vue'
import { describeChance } from '../../tables/chance'
import { weightOf } from './edits'

defineProps<{
  row: TableRow
  at: number
  text: string
  weighted: boolean
  chance?: number
  problem?: string
  only: boolean
  /** It is not yet part of the table. */
  unwritten: boolean
}>()
const emit = defineEmits<{
  span: [text: string]
  weight: [weight: number]
  text: [text: string]
  lines: [lines: string[]]
  next: []
  remove: []
}>()

function pasteRows(event: ClipboardEvent): void {
  const lines = (event.clipboardData?.getData('text') ?? '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
  if (lines.length < 2) return
  event.preventDefault()
  emit('lines', lines)
}

function finish(event: KeyboardEvent): void {
  ;(event.target as HTMLElement).blur()
  emit('next')
}
</script>

<template>
  <div class="row grow">
    <NumberField
      v-if="weighted"
      class="roll"
      :label="`Weight of row ${at + 1}`"
      :min="1"
      :value="weightOf(row)"
      @commit="emit('weight', $event)"
    />
    <TextField
      v-else
      class="roll"
      :label="`Roll of row ${at + 1}`"
      required
      :value="describeSpan(row)"
      @commit="emit('span', $event)"
    />
    <TextField
      class="result grow"
      :data-row="at"
      :label="`Result of row ${at + 1}`"
      :lines="1"
      :value="text"
      :placeholder="unwritten ? 'Type here for one more row' : undefined"
      @commit="emit('text', $event)"
      @paste="pasteRows"
      @keydown.enter.exact.prevent="finish"
    />
    <span v-if="problem" class="row hurt" role="img" :aria-label="problem" :title="problem"><TriangleAlert /></span>
    <span v-else-if="row.results" class="row dim" title="Leads where it does in the book, until you retype it">
      <Link2 />
    </span>
    <span class="chance dim small">{{ chance === undefined ? '' : describeChance(chance) }}</span>
    <button class="icon-button" :disabled="only" :aria-label="`Remove row ${at + 1}`" @click="emit('remove')">
      <X />
    </button>
  </div>
</template>

<style scoped>
input.roll {
  width: 72px;
  text-align: center;
}
.result {
  height: 28px;
  padding-block: 4px;
  overflow: hidden;
  resize: none;
}
.chance {
  width: 44px;
  text-align: right;
}
</style>
