<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { ArticleKind } from '#game/library/article'
import { labelOptions } from '../../ui/options'
import SearchHeader from '../../ui/SearchHeader.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useListCursor } from '../../ui/list-cursor'
import { useScreen } from '../stores/screen'
import ArticleEntry from './ArticleEntry.vue'
import { useArticles } from './articles'
import { KIND_NAMES, UNITS_KEY } from './kinds'
import UnitConverter from './UnitConverter.vue'

const { articleKey } = storeToRefs(useScreen())
const { entries, search } = useArticles()
const text = ref('')
const kind = ref<ArticleKind>('rule')
const searching = computed(() => !!text.value.trim())
const found = computed(() =>
  searching.value ? search(text.value) : entries.value.filter(({ article }) => article.kind === kind.value),
)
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
      <button
        v-for="[each, name] in labelOptions(KIND_NAMES)"
        :key="each"
        class="button"
        :aria-pressed="!searching && each === kind"
        @click="browse(each)"
        v-text="name"
      />
    </div>
    <div class="split">
      <div class="stack">
        <VirtualList v-slot="{ item }" :items="found" :row-height="46" :current="current && found.indexOf(current)">
          <button class="menu-item line" :aria-current="item === current" @click="articleKey = item.id">
            <span class="name clipped">{{ item.article.name }}</span>
            <span class="dim small clipped">
              {{ searching ? `${KIND_NAMES[item.article.kind]} · ` : '' }}{{ item.article.summary }}
            </span>
          </button>
        </VirtualList>
      </div>
      <ArticleEntry v-if="current" :key="current.id" :article="current.article">
        <UnitConverter v-if="current.id === UNITS_KEY" />
      </ArticleEntry>
      <p v-else-if="entries.length" class="empty dim">Nothing has those words.</p>
    </div>
  </section>
</template>

<style scoped>
.kinds {
  gap: 4px;
}
.kinds .button {
  padding: 2px 5px;
  font-size: 12px;
}
.line {
  display: grid;
  gap: 0;
  padding-block: 2px;
}
.name {
  font-size: 17px;
}
</style>
