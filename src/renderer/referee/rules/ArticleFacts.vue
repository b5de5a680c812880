<script setup lang="ts">
import { computed } from 'vue'
import type { Article } from '#game/library/article'
import { HOUSE_RULE } from '#game/library/reference/articles'
import LiveText from '../shell/LiveText.vue'

const { article } = defineProps<{ article: Article }>()
const paragraphs = computed(() => article.text.split('\n\n').filter(Boolean))
const rulings = computed(() => paragraphs.value.filter((text) => text.startsWith(HOUSE_RULE)))
const body = computed(() => paragraphs.value.filter((text) => !text.startsWith(HOUSE_RULE)))
</script>

<template>
  <header>
    <h2>{{ article.name }}</h2>
    <p class="dim">{{ article.summary }}</p>
  </header>
  <p v-for="(text, index) in body" :key="index" class="prose"><LiveText :text /></p>
  <table v-if="article.facts.length">
    <tbody>
      <tr v-for="([label, value], index) in article.facts" :key="index">
        <th scope="row">{{ label }}</th>
        <td><LiveText :text="value" /></td>
      </tr>
    </tbody>
  </table>
  <p v-for="text in rulings" :key="text" class="prose">
    <span class="chip gold">House rule</span> <LiveText :text="text.slice(HOUSE_RULE.length)" />
  </p>
</template>

<style scoped>
h2 {
  font-size: 1.9em;
}
.prose {
  max-width: 70ch;
  line-height: 1.5;
  white-space: pre-line;
}
th {
  width: 26%;
  color: var(--dim);
  font-weight: 500;
  vertical-align: top;
}
</style>
