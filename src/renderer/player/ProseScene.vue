<script setup lang="ts">
import { computed } from 'vue'
import type { ProseView } from '#game/player-view/view'
import { pictureUrl } from '#ipc/adventure'
import FittedName from './FittedName.vue'
import { planProse, PROSE_LINE_HEIGHT, TITLE_HEIGHT } from './layout/prose'
import { em, STAGE_WIDTH } from './layout/screen'

const { view } = defineProps<{ view: ProseView }>()

const plan = computed(() => planProse(view))
const page = computed(() => Math.min(view.page, plan.value.pages.length - 1))
</script>

<template>
  <div class="tv-prose">
    <FittedName
      v-if="view.title"
      class="tv-prose-title"
      :text="view.title"
      :width="STAGE_WIDTH"
      :height="TITLE_HEIGHT"
      :largest="3.8"
    />
    <div class="tv-prose-body" :class="{ 'tv-pictured': view.picture }">
      <img v-if="view.picture" :key="view.picture" :src="pictureUrl(view.picture)" alt="" />
      <div v-if="view.text.trim()" :style="{ maxWidth: em(plan.width) }">
        <p :style="{ fontSize: em(plan.size), lineHeight: PROSE_LINE_HEIGHT }">{{ plan.pages[page] }}</p>
      </div>
    </div>
    <div v-if="plan.pages.length > 1" class="tv-page">Page {{ page + 1 }} of {{ plan.pages.length }}</div>
  </div>
</template>

<style scoped>
.tv-prose {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.6em;
  justify-content: center;
  min-height: 0;
}
.tv-prose-title {
  flex: none;
  color: var(--gold);
  text-align: center;
}
.tv-prose-body {
  display: flex;
  gap: 2em;
  align-items: center;
  justify-content: center;
  min-height: 0;
}
.tv-pictured {
  flex: 1;
}
img {
  flex: 1;
  min-width: 0;
  height: 100%;
  object-fit: contain;
}
p {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.tv-page {
  color: var(--dim);
  text-align: center;
}
</style>
