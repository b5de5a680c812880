<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, ref, watch } from 'vue'
import { plural } from '#game/core/text'
import type { MagicItem, Spell } from '#game/library/magic/schema'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useListCursor } from '../../ui/list-cursor'
import SearchHeader from '../../ui/SearchHeader.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCampaign } from '../stores/campaign'
import DrawMenu from './DrawMenu.vue'
import { filterSpells, noFilter } from './filter'
import ItemEntry from './ItemEntry.vue'
import { byLevel } from './repertoire'
import SpellEntry from './SpellEntry.vue'
import SpellFilters from './SpellFilters.vue'
import { useMagic, type Shelf } from './store'

const SHELVES: Record<Shelf, string> = { spell: 'Spells', eye: 'Eyes', amulet: 'Amulets', artifact: 'Artifacts' }
const campaign = useCampaign()
const magic = useMagic()
const { shelf, chosenId } = storeToRefs(magic)
const filter = ref(noFilter())

const found = computed((): (Spell | MagicItem)[] => {
  const { text } = filter.value
  if (shelf.value !== 'spell') return magic.findItems(text).filter(({ kind }) => kind === shelf.value)
  return filterSpells(
    campaign.view,
    text.trim() ? magic.findSpells(text) : magic.spells.toSorted(byLevel),
    filter.value,
  )
})
const { current, onKey } = useListCursor(found, chosenId)

const noteOn = (entry: Spell | MagicItem): string =>
  'level' in entry
    ? `Level ${entry.level}`
    : campaign.state.foundArtifacts.includes(entry.id)
      ? 'Found'
      : entry.unique
        ? 'Unique'
        : ''

watch(
  () => filter.value.text,
  (text) => text && (chosenId.value = undefined),
)
// An entry opened from elsewhere is shown whatever the filters say.
watch(chosenId, (id) => id && current.value?.id !== id && (filter.value = noFilter()))
</script>

<template>
  <section class="pane" aria-label="Magic">
    <SearchHeader v-model="filter.text" title="Magic" :label="`Search ${SHELVES[shelf]}`" @key="onKey">
      <DrawMenu v-if="shelf !== 'spell'" :kind="shelf" />
      <ChoiceButtons v-model="shelf" :labels="SHELVES" />
    </SearchHeader>
    <SpellFilters v-if="shelf === 'spell'" v-model="filter" />
    <div class="split">
      <div class="stack">
        <h2 class="caption" role="status">{{ plural(found.length, shelf) }}</h2>
        <VirtualList v-slot="{ item }" :items="found" :row-height="34" :current="current && found.indexOf(current)">
          <button class="menu-item" :aria-current="item === current" :title="item.name" @click="chosenId = item.id">
            <span class="name grow clipped">{{ item.name }}</span>
            <span class="dim small">{{ noteOn(item) }}</span>
          </button>
        </VirtualList>
      </div>
      <div v-if="!current" class="empty">
        <p class="dim">Nothing among the {{ SHELVES[shelf].toLowerCase() }} fits.</p>
        <button class="button" @click="filter = noFilter()">Clear the search</button>
      </div>
      <SpellEntry
        v-else-if="'level' in current"
        :key="current.id + filter.reader"
        :spell="current"
        :reader-id="filter.reader.split(' ')[1]"
      />
      <ItemEntry v-else :item="current" />
    </div>
  </section>
</template>

<style scoped>
.split {
  --list: 3.2fr;
}
.menu-item .name {
  font-size: 17px;
}
</style>
