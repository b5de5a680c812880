<script setup lang="ts">
import { CircleHelp, TriangleAlert } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { plural } from '#game/core/text'
import { describeCounts } from '#game/workshop/shelves'
import type { Standing } from '#ipc/workshop'
import CheckField from '../../../ui/CheckField.vue'
import ListLine from '../../../ui/ListLine.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { useMainAction } from '../../stores/screen'
import ImportColumns from './ImportColumns.vue'
import ImportDoubts from './ImportDoubts.vue'
import ImportEntry from './ImportEntry.vue'
import { useImport } from './store'

const STANDINGS: Partial<Record<Standing, string>> = {
  present: 'Already here',
  repeat: 'Repeats one above',
  edited: 'Already here, changed',
  namesake: 'You have one so named',
}

const incoming = useImport()
const entries = computed(() => incoming.preview?.entries ?? [])
const sheets = computed(() => incoming.preview?.sheets ?? [])
/** Those that are left out unless chosen come last. */
const listed = computed(() =>
  entries.value
    .map((entry, place) => ({ entry, place }))
    .sort((a, b) => Number(!!a.entry.tentative) - Number(!!b.entry.tentative)),
)
const place = ref(0)
watch(
  listed,
  (all) => (place.value = (all.find(({ entry }) => entry.sheet === incoming.sheetInHand) ?? all[0])?.place ?? 0),
  { immediate: true },
)

const asking = computed(() => sheets.value.flatMap(({ question }, sheet) => (question ? sheet : [])))
const sheetsShown = computed(() =>
  [
    ...new Set([
      ...asking.value.slice(0, 3),
      entries.value[place.value]?.sheet ?? incoming.sheetInHand ?? (entries.value.length ? -1 : 0),
    ]),
  ].filter((at) => sheets.value[at]),
)
const chosen = computed(() => incoming.chosen.flatMap((at) => entries.value[at] ?? []))
const doubts = computed(() => [
  ...(incoming.preview?.doubts ?? []),
  ...chosen.value.flatMap(({ name, doubts }) => doubts.map((doubt) => ({ ...doubt, name }))),
])
const clashes = computed(() => entries.value.some(({ standing }) => standing === 'edited' || standing === 'namesake'))
const counts = computed(() => describeCounts((shelf) => chosen.value.filter((entry) => entry.shelf === shelf).length))
const tickAll = (on: boolean) => (incoming.ticks = Object.fromEntries(entries.value.map((_, at) => [at, on])))

useMainAction(() => (incoming.chosen.length ? { label: `import ${counts.value}`, run: incoming.commit } : undefined))
</script>

<template>
  <div class="wrap">
    <h2 class="clipped grow">{{ incoming.name }}</h2>
    <span v-if="incoming.waiting.length" class="chip">{{ plural(incoming.waiting.length, 'more file') }} to come</span>
    <progress v-if="incoming.progress < 1" class="grow" aria-label="Reading" :value="incoming.progress" />

    <CheckField v-if="clashes" v-model="incoming.replace">Replace mine of the same name</CheckField>
    <button class="button" @click="incoming.cancel">Cancel</button>
    <button
      class="button primary"
      :disabled="!incoming.chosen.length || incoming.progress < 1"
      @click="incoming.commit"
    >
      Import {{ counts }}
    </button>
  </div>
  <div v-if="incoming.preview" :class="entries.length ? 'split' : 'stack grow'">
    <div v-if="entries.length" class="stack">
      <VirtualList v-slot="{ item: { entry, place: at } }" :items="listed" :row-height="46">
        <div class="row grow">
          <input
            type="checkbox"
            :aria-label="`Import ${entry.name}`"
            :disabled="!incoming.canImport(entry)"
            :checked="incoming.isChosen(entry, at)"
            @change="incoming.ticks[at] = !incoming.isChosen(entry, at)"
          />
          <ListLine
            :name="incoming.names[at] ?? entry.name"
            :detail="STANDINGS[entry.standing] ?? entry.summary"
            :current="at === place"
            @click="place = at"
          >
            <CircleHelp v-if="entry.tentative" class="dim" aria-label="Perhaps not a table" />
            <TriangleAlert v-else-if="entry.doubts.length" class="gold" aria-label="Has doubtful rows" />
          </ListLine>
        </div>
      </VirtualList>
      <p class="dim small">
        {{ entries.length }} found. Tick <button class="link" @click="tickAll(true)">all</button> or
        <button class="link" @click="tickAll(false)">none</button>.
      </p>
    </div>
    <div class="stack scrolls">
      <p v-if="!entries.length && !asking.length" class="dim">No tables or creatures were found in it.</p>
      <ImportDoubts v-if="doubts.length" :doubts />
      <template v-for="at in sheetsShown" :key="at">
        <ImportColumns
          v-if="sheets[at]"
          :sheet="sheets[at]"
          :open="at === incoming.sheetInHand"
          @change="incoming.readColumns(at, $event)"
        />
      </template>
      <ImportEntry v-if="entries[place]" :place />
    </div>
  </div>
</template>

<style scoped>
.wrap > h2.grow {
  flex-basis: 90px;
}
label {
  font-size: 13px;
}
progress {
  accent-color: var(--gold);
}
</style>
