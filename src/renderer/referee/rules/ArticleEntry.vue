<script setup lang="ts">
import { computed } from 'vue'
import type { Article } from '#game/library/article'
import ShowButton from '../shell/ShowButton.vue'
import ArticleFacts from './ArticleFacts.vue'

const { article } = defineProps<{ article: Article }>()
const text = computed(() => {
  const facts = article.facts.map(([label, value]) => `${label}: ${value}`).join('\n')
  return [article.text, facts].filter(Boolean).join('\n\n')
})
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="article.name" tabindex="0">
    <ArticleFacts :article />
    <slot />
    <footer>
      <ShowButton :scene="{ kind: 'text', title: article.name, text }" />
    </footer>
  </article>
</template>

<style scoped>
footer {
  margin-top: auto;
}
</style>
