<script setup lang="ts">
import { MoonStar } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import type { LogQuery } from '#ipc/journal'
import ListLine from '../../ui/ListLine.vue'
import SelectField from '../../ui/SelectField.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCampaign } from '../stores/campaign'
import { sittingDates, sittingName } from './dates'
import LogRows from './LogRows.vue'
import { useJournal } from './store'
import { useAnswer } from './use-answer'

const SOURCES = [
  ['log', 'Referee’s log'],
  ['seen', 'What the players saw'],
] as const

const campaign = useCampaign()
const journal = useJournal()
const rows = useTemplateRef('rows')
const answer = useAnswer('journal.sittings', () => [])
const sittings = computed(() => answer.value?.toReversed() ?? [])
const source = ref<LogQuery['source']>('log')
const day = ref<number | ''>('')
const chosen = ref<number | 'all' | 'latest'>('latest')

/** A search for words or a day covers the whole campaign. */
const sitting = computed(() => {
  if (journal.search.trim() || day.value || chosen.value === 'all') return undefined
  return (sittings.value.find(({ id }) => id === chosen.value) ?? sittings.value[0])?.id
})
const query = computed(() => ({
  source: source.value,
  text: journal.search,
  sitting: sitting.value,
  day: day.value ? Math.trunc(day.value) : undefined,
}))

function choose(choice: typeof chosen.value): void {
  chosen.value = choice
  journal.search = day.value = ''
}
</script>

<template>
  <div class="split">
    <nav class="stack" aria-label="Game nights">
      <button class="menu-item" :aria-current="sitting === undefined" @click="choose('all')">The whole campaign</button>
      <VirtualList v-slot="{ item }" :items="sittings" :row-height="46">
        <ListLine
          :name="sittingName(item)"
          :detail="sittingDates(item)"
          :current="item.id === sitting"
          @click="choose(item.id)"
        />
      </VirtualList>
      <button
        class="button"
        title="A night also begins by itself, after five hours without an entry"
        @click="(choose('latest'), campaign.run('journal.night', {}))"
      >
        <MoonStar /> Begin a new night
      </button>
    </nav>
    <div class="stack">
      <div class="wrap">
        <input
          v-model="journal.search"
          class="grow"
          type="search"
          maxlength="200"
          aria-label="Search the log"
          placeholder="Search all nights"
        />
        <label class="row dim">Day <input v-model="day" type="number" min="1" aria-label="Game day" /></label>
        <SelectField v-model="source" label="Whose log" :options="SOURCES" />
        <span class="dim small count" aria-live="polite">
          {{ rows?.total?.toLocaleString() }} {{ rows?.total === 1 ? 'line' : 'lines' }}
        </span>
      </div>
      <LogRows v-if="answer" ref="rows" :query>
        <p class="empty dim">
          <template v-if="journal.search || day">No line matches.</template>
          <template v-else-if="source === 'seen'">
            What the player display shows while it is open will appear here.
          </template>

          <template v-else>Every action and every die will appear here, night by night.</template>
        </p>
      </LogRows>
    </div>
  </div>
</template>

<style scoped>
.split {
  --list: 1.55fr;
}

.count {
  flex: none;
}
.wrap > input.grow {
  flex-basis: 100px;
}
@container (max-width: 700px) {
  .count {
    display: none;
  }
}
</style>
