<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, ref } from 'vue'
import { useListCursor } from '../../ui/list-cursor'
import ListHeading from '../../ui/ListHeading.vue'
import NoMatches from '../../ui/NoMatches.vue'
import SearchHeader from '../../ui/SearchHeader.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useLibrary } from '../stores/library'
import { useScreen } from '../stores/screen'
import KeptMenu from './KeptMenu.vue'
import { isSource, shelved } from './shelves'
import SourcePage from './SourcePage.vue'

const library = useLibrary()
const screen = useScreen()
const { tableId } = storeToRefs(screen)
const text = ref('')
const lines = computed(() =>
  text.value.trim() ? library.search(text.value).filter(isSource) : shelved(library.listings.filter(isSource)),
)
const sources = computed(() => lines.value.filter((line) => typeof line !== 'string'))
const { current, onKey } = useListCursor(sources, tableId)
// One opened from elsewhere is shown even if the list leaves it out.
const shownId = computed(() => tableId.value ?? current.value?.id)
const shownAt = computed(() => lines.value.findIndex((line) => typeof line !== 'string' && line.id === shownId.value))
</script>

<template>
  <section class="pane" aria-label="Tables">
    <SearchHeader
      v-model="text"
      title="Tables"
      label="Search the tables"
      @update:model-value="tableId = undefined"
      @key="$event.key === 'Enter' ? screen.mainAction?.run() : onKey($event)"
    >
      <KeptMenu />
    </SearchHeader>
    <div class="split">
      <div class="stack">
        <VirtualList v-slot="{ item }" :items="lines" :row-height="32" :current="shownAt">
          <ListHeading v-if="typeof item === 'string'">{{ item }}</ListHeading>
          <button v-else class="menu-item" :aria-current="item.id === shownId" @click="tableId = item.id">
            <span class="grow clipped" :title="item.name">{{ item.name }}</span>
            <span v-if="item.kind === 'table'" class="dim small dice">{{ item.dice }}</span>
          </button>
        </VirtualList>
      </div>
      <SourcePage v-if="shownId" :id="shownId" :key="shownId" />
      <NoMatches v-else-if="library.listings.length" @clear="text = ''">No table has that name.</NoMatches>
    </div>
  </section>
</template>

<style scoped>
.split {
  --list: 1.5fr;
}
.dice {
  flex: none;
}
</style>
