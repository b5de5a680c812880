<script setup lang="ts">
import { computed } from 'vue'
import { isArticle, keyOf } from '#game/library/article'
import type { Listing } from '#game/library/catalogue'
import CreatureFacts from '../bestiary/CreatureFacts.vue'
import ArticleFacts from '../rules/ArticleFacts.vue'
import { useReply } from '../stores/reply'
import { useScreen } from '../stores/screen'
import { listen } from './listen'

const WIDTH = 380
const { listing, near } = defineProps<{ listing: Listing; near: DOMRect }>()
const screen = useScreen()
const entry = useReply('library.creature', () => (listing.kind === 'creature' ? listing.id : undefined))
const article = useReply('library.article', () => (isArticle(listing) ? keyOf(listing) : undefined))
const place = computed(() => ({
  width: `${WIDTH}px`,
  left: `${Math.max(8, Math.min(near.left, innerWidth - WIDTH - 8))}px`,
  ...(near.top < innerHeight / 2 ? { top: `${near.bottom + 6}px` } : { bottom: `${innerHeight - near.top + 6}px` }),
}))
// The name under the pointer may vanish without the pointer ever leaving it.
listen('keydown', () => (screen.peek = undefined))
listen('pointerdown', () => (screen.peek = undefined))
</script>

<template>
  <div v-if="entry ?? article" class="floating stack peek" role="tooltip" :style="place">
    <CreatureFacts v-if="entry" :creature="entry.creature" />
    <ArticleFacts v-else-if="article" :article />
  </div>
</template>

<style scoped>
.peek {
  position: fixed;
  font-size: 13px;
  pointer-events: none;
}
</style>
