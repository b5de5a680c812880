<script setup lang="ts">
import { Dices, Hammer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_DEPTH } from '#game/core/terms'
import { GENERATORS } from '#game/library/reference/generators'
import NumberField from '../../ui/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useReply } from '../stores/reply'
import { useMainAction } from '../stores/screen'
import { useWorkshop } from '../workshop/store'
import { readByHand } from './by-hand'
import DepthChart from './DepthChart.vue'
import ResultCard from './ResultCard.vue'
import TableCard from './TableCard.vue'
import TableRows from './TableRows.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const library = useLibrary()
const workshop = useWorkshop()
const entry = useReply('library.generator', () => id)
const result = computed(() => campaign.state.generated[campaign.state.generatedLast[id] ?? ''])
const summary = computed(() => GENERATORS.find((each) => each.id === id)?.summary)
const lead = computed(() => entry.value?.lead)
const isOwn = computed(() => library.tables.some((each) => each.id === id && each.own))
const edit = () => (isOwn.value ? workshop.open('tables', id) : workshop.adapt('tables', id))
const depth = ref(campaign.state.place.depth)
const byHand = ref('')
const hint = computed(() => {
  const levels = lead.value?.perDepth && depth.value > 1 ? depth.value : ''
  return `${lead.value ? `${levels}${lead.value.dice}` : entry.value?.opening.join(' ') || 'dice'} by hand`
})

async function roll({ total, faces } = readByHand(byHand.value, !!lead.value)): Promise<void> {
  if (await campaign.run('generator.roll', { sourceId: id, total, depth: depth.value }, faces)) byHand.value = ''
}

/** A row of the lead table starts a new result; any other changes the part that was read from it. */
function chooser(tableId: string): ((total: number) => unknown) | undefined {
  if (tableId === lead.value?.id) return (total) => roll({ total })
  const { id: resultId = '', parts = [] } = result.value ?? {}
  const part = parts.find((each) => each.tableId === tableId)
  return part && ((total) => campaign.run('generator.change', { id: resultId, partId: part.id, total }))
}

// A lasting result is added to the campaign for good, which a stray Enter should not do.
useMainAction(() =>
  entry.value && !entry.value.lasting ? { label: `roll ${entry.value.name}`, run: () => roll() } : undefined,
)
</script>

<template>
  <div class="stack page">
    <form v-if="entry" class="wrap" @submit.prevent="roll()">
      <div class="grow">
        <h2 class="clipped" :title="entry.name">{{ entry.name }}</h2>
        <p v-if="summary" class="dim small clipped" :title="summary">{{ summary }}</p>
      </div>
      <button v-if="!summary" type="button" class="button" @click="edit">
        <Hammer /> {{ isOwn ? 'Edit' : 'Adapt a copy' }}
      </button>
      <label v-if="lead?.perDepth" class="row dim">
        Depth <NumberField :value="depth" label="Depth" :min="1" :max="MAX_DEPTH" @commit="depth = $event" />
      </label>
      <input v-model="byHand" aria-label="Rolled by hand" :placeholder="hint" :size="hint.length - 2" maxlength="400" />
      <button class="button primary"><Dices /> {{ entry.lasting ? 'Make a new one' : 'Roll' }}</button>
    </form>
    <div class="stack scrolls grow" tabindex="0" role="group" aria-label="Result and rows">
      <ResultCard v-if="result" :result :entry />
      <DepthChart v-if="lead?.perDepth" v-model="depth" :table="lead" />
      <TableCard v-for="(table, at) in entry?.tables" :key="table.id" :table :foldable="!!summary" :first="!at">
        <TableRows
          :table
          :depth
          :total="result?.parts.find(({ tableId }) => tableId === table.id)?.total"
          :choose="chooser(table.id)"
        />
      </TableCard>
    </div>
  </div>
</template>

<style scoped>
.page {
  contain: size layout;
}
form {
  min-height: 40px;
}
form > .grow {
  flex-basis: 110px;
}
form > input {
  max-width: 220px;
  font-size: 13px;
}
label {
  flex: none;
}
</style>
