<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { capitalised } from '#game/core/text'
import { searcher } from '#game/library/search'
import { describeCounts, SHELF_NOUNS, SHELVES } from '#game/workshop/shelves'
import type { OwnListing } from '#ipc/workshop'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCampaign } from '../stores/campaign'
import { useWorkshop } from './store'

const { current } = defineProps<{ current?: OwnListing }>()
const emit = defineEmits<{ shown: [listings: OwnListing[]] }>()
const campaign = useCampaign()
const workshop = useWorkshop()
const text = ref('')
const kind = ref('all')
const KINDS: Option[] = [
  ['all', 'Everything'],
  ...SHELVES.map((shelf): Option => [shelf, `${capitalised(SHELF_NOUNS[shelf])}s`]),
  ['archived', 'Archived'],
]

const search = computed(() => searcher(workshop.listings))
const shown = computed(() =>
  search
    .value(text.value)
    .filter(({ shelf, archived }) => (archived ? kind.value === 'archived' : ['all', shelf].includes(kind.value))),
)
const place = computed(() => shown.value.findIndex(({ id }) => id === current?.id))
const counts = computed(() => describeCounts((shelf) => shown.value.filter((each) => each.shelf === shelf).length))
watch(shown, (listings) => emit('shown', listings), { immediate: true })

function move(by: number): void {
  const next = shown.value[place.value + by]
  if (next) workshop.open(next.shelf, next.id)
}

const deleteShown = () => campaign.run('own.delete', { entries: shown.value.map(({ shelf, id }) => ({ shelf, id })) })
</script>

<template>
  <div class="stack">
    <input
      v-model="text"
      type="search"
      placeholder="Find one of yours"
      aria-label="Find one of yours"
      @keydown.down.exact.prevent="move(1)"
      @keydown.up.exact.prevent="move(-1)"
    />
    <SelectField v-model="kind" label="Show" :options="KINDS" />
    <VirtualList v-slot="{ item }" :items="shown" :row-height="48" :current="place">
      <button class="menu-item" :aria-current="item.id === current?.id" @click="workshop.open(item.shelf, item.id)">
        <span class="grow">
          <b class="line clipped">{{ item.name }}</b>
          <span class="line dim small clipped">{{ item.summary }}</span>
        </span>
      </button>
    </VirtualList>
    <p class="dim small">
      {{ capitalised(counts) }}.
      <button v-if="shown.length > 1 && (text || kind !== 'all')" class="link" @click="deleteShown">
        Delete these
      </button>
    </p>
  </div>
</template>

<style scoped>
.line {
  display: block;
}
</style>
