<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { capitalised } from '#game/core/text'
import { describeCounts, SHELF_NOUNS, SHELVES } from '#game/workshop/shelves'
import type { OwnListing } from '#ipc/workshop'
import ListLine from '../../ui/ListLine.vue'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCampaign } from '../stores/campaign'
import { useWorkshop } from './store'

const { current } = defineProps<{ current?: OwnListing }>()

const campaign = useCampaign()
const workshop = useWorkshop()
const { filter } = workshop
const { shown } = storeToRefs(workshop)
const KINDS: Option[] = [
  ['all', 'Everything'],
  ...SHELVES.map((shelf): Option => [shelf, `${capitalised(SHELF_NOUNS[shelf])}s`]),
  ['archived', 'Archived'],
]

const place = computed(() => shown.value.findIndex(({ id }) => id === current?.id))
const counts = computed(() => describeCounts((shelf) => shown.value.filter((each) => each.shelf === shelf).length))

function move(by: number): void {
  const next = shown.value[place.value + by]
  if (next) workshop.open(next.shelf, next.id)
}

const deleteShown = () => campaign.run('own.delete', { entries: shown.value.map(({ shelf, id }) => ({ shelf, id })) })
</script>

<template>
  <div class="stack">
    <input
      v-model="filter.text"
      type="search"
      placeholder="Find one of yours"
      aria-label="Find one of yours"
      @keydown.down.exact.prevent="move(1)"
      @keydown.up.exact.prevent="move(-1)"
    />
    <SelectField v-model="filter.kind" label="Show" :options="KINDS" />
    <VirtualList v-slot="{ item }" :items="shown" :row-height="46" :current="place">
      <ListLine
        :name="item.name"
        :detail="item.summary"
        :current="item.id === current?.id"
        @click="workshop.open(item.shelf, item.id)"
      />
    </VirtualList>
    <p class="dim small">
      {{ capitalised(counts) }}.
      <button v-if="shown.length > 1 && (filter.text || filter.kind !== 'all')" class="link" @click="deleteShown">
        Delete these
      </button>
    </p>
  </div>
</template>
