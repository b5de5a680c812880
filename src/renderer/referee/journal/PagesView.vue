<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fold } from '#game/core/text'
import { dayOf } from '#game/core/time'
import type { Met } from '#game/journal/met'
import { PAGE_HEADINGS, type PageKind } from '#game/journal/terms'
import ListHeading from '../../ui/ListHeading.vue'
import VirtualList from '../../ui/VirtualList.vue'
import KeptCard from './KeptCard.vue'
import PageCard from './PageCard.vue'
import PageForm from './PageForm.vue'
import { useJournal } from './store'
import { useMet } from './use-met'

const { kinds } = defineProps<{ kinds: PageKind[] }>()
const journal = useJournal()
const filter = ref('')
const met = useMet()
const all = computed(() => met.value.filter(({ kind }) => kinds.includes(kind)).reverse())
const keys = computed(() => all.value.map(({ name, text }) => fold(`${name} ${text}`)))
const found = computed(() => {
  const wanted = fold(filter.value)
  return wanted ? all.value.filter((_, index) => keys.value[index]?.includes(wanted)) : all.value
})
/** Latest first, under a heading for each kind. */
const rows = computed(() =>
  kinds.flatMap((kind): (Met | string)[] => {
    const some = found.value.filter((each) => each.kind === kind)
    return some.length && kinds.length > 1 ? [PAGE_HEADINGS[kind], ...some] : some
  }),
)
const current = computed(() => all.value.find(({ id }) => id === journal.pageId) ?? all.value[0])
</script>

<template>
  <div v-if="current" class="split">
    <div class="stack">
      <input v-model="filter" type="search" aria-label="Search these pages" placeholder="Search" />
      <VirtualList v-slot="{ item }" :items="rows" :row-height="34" :current="rows.indexOf(current)">
        <ListHeading v-if="typeof item === 'string'">{{ item }}</ListHeading>
        <button v-else class="menu-item" :aria-current="item === current" @click="journal.openPage(item)">
          <span class="grow clipped" :title="item.name" :class="{ dim: item.done }">{{ item.name }}</span>
          <Eye v-if="item.sharedAt !== undefined" class="well" role="img" aria-hidden="false" aria-label="Shared" />
          <span class="dim small">{{ item.done ? 'Over' : `Day ${dayOf(item.time)}` }}</span>
        </button>
      </VirtualList>
      <PageForm :kinds />
    </div>
    <KeptCard v-if="current.kept" :met="current" :kept="current.kept" />
    <PageCard v-else :key="current.id" :page="current" />
  </div>
  <div v-else class="empty">
    <p v-if="kinds.length > 1" class="dim">
      The people, clans and missions that the party has met. Add one here, or keep one from the Tables pane.
    </p>
    <p v-else class="dim">
      Notes are written in Markdown, and the names of creatures, people and areas in them become links. A note is secret
      until you share it.
    </p>
    <PageForm :kinds />
  </div>
</template>

<style scoped>
.small {
  flex: none;
}
</style>
