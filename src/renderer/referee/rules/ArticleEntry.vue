<script setup lang="ts">
import { Monitor } from '@lucide/vue'
import type { Article } from '#game/library/article'
import { useSession } from '../stores/session'
import ArticleFacts from './ArticleFacts.vue'

const { article } = defineProps<{ article: Article }>()
const session = useSession()

function show(): void {
  const facts = article.facts.map(([label, value]) => `${label}: ${value}`).join('\n')
  const text = [article.text, facts].filter(Boolean).join('\n\n')
  void session.show({ kind: 'text', title: article.name, text })
}
</script>

<template>
  <article class="card stack scrolls" :aria-label="article.name" tabindex="0">
    <ArticleFacts :article />
    <slot />
    <footer>
      <button class="button" @click="show"><Monitor /> Show the players</button>
    </footer>
  </article>
</template>

<style scoped>
article {
  gap: 10px;
  padding: 16px;
  contain: strict;
}
footer {
  margin-top: auto;
}
</style>
