<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { describeSpan } from '#game/workshop/ranges'
import type { Entry } from '#game/workshop/shelves'
import TextField from '../../../ui/TextField.vue'
import CreatureFacts from '../../bestiary/CreatureFacts.vue'
import { ask } from '../../stores/ask'
import { useImport } from './store'

const ROWS_SHOWN = 300
const { place } = defineProps<{ place: number }>()
const incoming = useImport()
const listed = computed(() => incoming.preview?.entries[place])
const entry = shallowRef<Entry>()
// Replies come in the order of asking, so the last is the one wanted.
watch(listed, async () => (entry.value = (await ask('import.entry', place))?.reply), { immediate: true })
</script>

<template>
  <article v-if="entry && listed" class="card stack" aria-label="What was understood">
    <div class="row">
      <span class="dim">Import as</span>
      <TextField
        class="grow"
        label="Name to import it under"
        required
        :value="incoming.names[place] ?? listed.name"
        @commit="incoming.names[place] = $event"
      />
      <span class="chip">{{ listed.summary }}</span>
    </div>
    <p v-if="listed.tentative" class="gold">{{ listed.tentative }} Tick it to import it anyway.</p>
    <table v-if="'rows' in entry">
      <tbody>
        <tr v-for="(row, at) in entry.rows.slice(0, ROWS_SHOWN)" :key="at">
          <th class="gold">{{ describeSpan(row) }}</th>
          <td>{{ row.text }}</td>
        </tr>
        <tr v-if="entry.rows.length > ROWS_SHOWN">
          <td colspan="2" class="dim">And {{ entry.rows.length - ROWS_SHOWN }} more rows.</td>
        </tr>
      </tbody>
    </table>
    <CreatureFacts v-else-if="'hd' in entry" :creature="entry" />
    <p v-else>{{ entry.description }}</p>
    <p v-if="entry.notes" class="dim small notes"><b>Notes.</b> {{ entry.notes }}</p>
  </article>
</template>

<style scoped>
th {
  width: 70px;
  white-space: nowrap;
}
td,
.notes {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
