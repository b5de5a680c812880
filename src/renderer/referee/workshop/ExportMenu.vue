<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import { describeCounts, type Shelf } from '#game/workshop/shelves'
import type { ExportFormat, OwnListing } from '#ipc/workshop'
import { download } from '../../ui/download'
import type { Option } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'

const { current, shown } = defineProps<{ current?: OwnListing; shown: OwnListing[] }>()
const campaign = useCampaign()
const scope = ref('shown')
const scopes = computed((): Option[] => [
  ['shown', 'All in the list'],
  ...(current ? [['current', `Only ${current.name}`] as const] : []),
])
const chosen = computed(() => (scope.value === 'current' && current ? [current] : shown))

const FORMS: { label: string; format: ExportFormat; ending: string; shelves?: Shelf[] }[] = [
  { label: 'Pack, for another campaign', format: 'pack', ending: '.petal-pack.json' },
  { label: 'Markdown', format: 'markdown', ending: '.md', shelves: ['creatures', 'tables'] },
  { label: 'CSV of creatures', format: 'csv', ending: ' creatures.csv', shelves: ['creatures'] },
  { label: 'CSV of tables', format: 'csv', ending: ' tables.csv', shelves: ['tables'] },
]
const offers = computed(() =>
  FORMS.map((form) => ({
    ...form,
    entries: chosen.value.filter(({ shelf }) => form.shelves?.includes(shelf) ?? true),
  })).filter(({ entries }) => entries.length),
)

async function save({ format, ending, entries }: (typeof offers.value)[number]): Promise<void> {
  const answer = await ask('workshop.export', { format, ids: entries.map(({ id }) => id) })
  if (answer) download((entries.length === 1 ? entries[0]?.name : campaign.state.name) + ending, answer.reply)
}
</script>

<template>
  <PopMenu label="Export">
    <template #trigger>
      <button class="button"><Download /> Export</button>
    </template>
    <template #default="{ close }">
      <SelectField v-model="scope" label="What to export" :options="scopes" />
      <button v-for="offer in offers" :key="offer.label" class="menu-item" @click="(close(), save(offer))">
        <span>
          {{ offer.label }}<br />
          <span class="dim small">{{
            describeCounts((on) => offer.entries.filter(({ shelf }) => shelf === on).length)
          }}</span>
        </span>
      </button>
    </template>
  </PopMenu>
</template>
