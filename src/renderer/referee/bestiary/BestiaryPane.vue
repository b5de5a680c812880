<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, reactive, watch } from 'vue'
import { HABITATS } from '#game/core/terms'
import { plural } from '#game/core/text'
import { CREATURE_TYPES } from '#game/library/terms'
import { useListCursor } from '../../ui/list-cursor'
import { labelOptions, wordOptions } from '../../ui/options'
import SearchHeader from '../../ui/SearchHeader.vue'
import SelectField from '../../ui/SelectField.vue'
import { useSettled } from '../../ui/settled'
import { useLibrary } from '../stores/library'
import { useScreen } from '../stores/screen'
import CreatureEntry from './CreatureEntry.vue'
import CreatureList from './CreatureList.vue'
import { filterCreatures, HD_BANDS, noFilter, ORDERS } from './filter'
import { useBestiary } from './store'

// Made once, so that typing in the search does not redraw the selects.
const OPTIONS = {
  hd: HD_BANDS.map(([text], index) => [index, text] as const),
  habitat: [['', 'Any habitat'] as const, ...wordOptions(HABITATS)],
  type: [['', 'Any type'] as const, ...wordOptions(CREATURE_TYPES)],
  order: labelOptions(ORDERS),
}

const bestiary = useBestiary()
const library = useLibrary()
const { creatureId } = storeToRefs(useScreen())
const filter = reactive(noFilter())
const found = computed(() =>
  filterCreatures(filter.text.trim() ? library.findCreatures(filter.text) : bestiary.alphabetical, filter),
)
const { current, onKey } = useListCursor(found, creatureId)

// The entry follows once typing pauses, so that it never holds up the list.
const settled = useSettled(() => filter.text)
const shownId = computed<string | undefined>((before) => (settled.value || !before ? current.value?.id : before))

watch(
  () => filter.text,
  (text) => text && (creatureId.value = undefined),
)
// A creature looked up from elsewhere is shown whatever the filters say.
watch(creatureId, (id) => id && current.value?.id !== id && Object.assign(filter, noFilter()))
</script>

<template>
  <section class="pane" aria-label="Bestiary">
    <SearchHeader v-model="filter.text" title="Bestiary" label="Search the bestiary" @key="onKey">
      <SelectField v-model="filter.hd" label="Hit Dice" :options="OPTIONS.hd" />
      <SelectField v-model="filter.habitat" label="Habitat" :options="OPTIONS.habitat" />
      <SelectField v-model="filter.type" label="Type" :options="OPTIONS.type" />
      <SelectField v-model="filter.order" label="Order" :options="OPTIONS.order" />
    </SearchHeader>
    <div class="split">
      <div class="stack">
        <h2 class="caption" role="status">{{ plural(found.length, 'creature') }}</h2>
        <CreatureList :creatures="found" :current @pick="creatureId = $event.id" />
      </div>
      <CreatureEntry v-if="shownId" :id="shownId" />
      <div v-else-if="library.creatures.length" class="empty">
        <p class="dim">No creature fits.</p>
        <button class="button" @click="Object.assign(filter, noFilter())">Clear the search</button>
      </div>
    </div>
  </section>
</template>
