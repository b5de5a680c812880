<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { ArticleKind } from '#game/library/article'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useListCursor } from '../../ui/list-cursor'
import ListHeading from '../../ui/ListHeading.vue'
import ListLine from '../../ui/ListLine.vue'
import NoMatches from '../../ui/NoMatches.vue'
import SearchHeader from '../../ui/SearchHeader.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useScreen } from '../stores/screen'
import ArticleEntry from './ArticleEntry.vue'
import { inChapters, useArticles } from './articles'
import { KIND_NAMES, UNITS_KEY } from './kinds'
import UnitConverter from './UnitConverter.vue'

const { articleKey } = storeToRefs(useScreen())
const articles = useArticles()
articles.follow()
const { entries } = storeToRefs(articles)
const text = ref('')
const kind = ref<ArticleKind>('rule')
const searching = computed(() => !!text.value.trim())
const found = computed(() =>
  searching.value ? articles.search(text.value) : entries.value.filter(({ article }) => article.kind === kind.value),
)
const chaptered = computed(() => !searching.value && !!found.value[0]?.article.fields?.section)
const lines = computed(() => (chaptered.value ? inChapters(found.value) : found.value))
const { current, onKey } = useListCursor(found, articleKey)

function browse(wanted: ArticleKind): void {
  text.value = ''
  kind.value = wanted
  articleKey.value = undefined
}

watch(text, (typed) => typed && (articleKey.value = undefined))
// An article looked up from elsewhere is shown whatever was being browsed.
watch(
  [articleKey, entries],
  ([key]) => {
    const wanted = entries.value.find(({ id }) => id === key)
    if (!wanted || current.value === wanted) return
    text.value = ''
    kind.value = wanted.article.kind
  },
  { immediate: true },
)
</script>

<template>
  <section class="pane" aria-label="Rules">
    <SearchHeader
      v-model="text"
      title="Rules"
      label="Search the rules"
      placeholder="Search every name and every word"
      @key="onKey"
    />
    <div class="wrap kinds" role="group" aria-label="Kinds">
      <ChoiceButtons :model-value="searching ? undefined : kind" :labels="KIND_NAMES" @update:model-value="browse" />
    </div>
    <div class="split">
      <div class="stack">
        <VirtualList
          :key="`${chaptered}`"
          v-slot="{ item }"
          :items="lines"
          :row-height="chaptered ? 32 : 46"
          :current="current && lines.indexOf(current)"
        >
          <ListHeading v-if="typeof item === 'string'">{{ item }}</ListHeading>
          <button
            v-else-if="chaptered"
            class="menu-item"
            :aria-current="item === current"
            @click="articleKey = item.id"
          >
            <span class="clipped" :title="item.name">{{ item.name }}</span>
          </button>
          <ListLine
            v-else
            :name="item.name"
            :detail="(searching ? `${KIND_NAMES[item.article.kind]} · ` : '') + item.article.summary"
            :current="item === current"
            @click="articleKey = item.id"
          />
        </VirtualList>
      </div>
      <ArticleEntry v-if="current" :key="current.id" :article="current.article">
        <UnitConverter v-if="current.id === UNITS_KEY" />
      </ArticleEntry>
      <NoMatches v-else-if="entries.length" @clear="text = ''">Nothing has those words.</NoMatches>
    </div>
  </section>
</template>

<style scoped>
.kinds {
  gap: 4px;
}
.kinds > :deep(.button) {
  padding: 2px 5px;
  font-size: 12px;
}
</style>
