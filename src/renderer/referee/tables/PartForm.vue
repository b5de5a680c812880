<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GeneratedPart } from '#game/generators/schema'
import { describeTotals } from '#game/tables/rows'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useReply } from '../stores/reply'
import { readByHand } from './by-hand'
import { useRowWords } from './row-words'

const { ids, part } = defineProps<{ ids: { id: string; partId: string }; part: GeneratedPart }>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const { wordsOf } = useRowWords()

const table = useReply('library.table', () => part.tableId)
const rows = computed(() => table.value?.rows ?? [])
const options = computed(() =>
  rows.value.map((row) => [row.min, `${describeTotals(row)}: ${wordsOf(row.text)}`] as const),
)
const chosen = computed(() => rows.value.findLast(({ min }) => min <= (part.total ?? 0))?.min ?? 0)
const text = ref(part.text)
const byHand = ref('')

async function change({ faces, ...how }: { text?: string; total?: number; faces?: number[] }): Promise<void> {
  if (await campaign.run('generator.change', { ...ids, ...how }, faces)) emit('done')
}
</script>

<template>
  <form class="row" @submit.prevent="change({ text })">
    <label class="field grow"><span>Your own words</span> <input v-model="text" required maxlength="10000" /></label>
    <button class="button">Set</button>
  </form>
  <form class="row" @submit.prevent="change(readByHand(byHand, !!part.tableId))">
    <label class="field grow">
      <span>Rolled by hand{{ table ? `, on ${table.dice}` : ': the dice in order' }}</span>
      <input v-model="byHand" required maxlength="400" pattern="[\d\s,\-]+" />
    </label>
    <button class="button">Read</button>
  </form>
  <label v-if="table" class="field">
    <span>Choose a row</span>
    <SelectField :model-value="chosen" label="Choose a row" :options @update:model-value="change({ total: $event })" />
  </label>
</template>

<style scoped>
form {
  align-items: end;
}
</style>
