<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { ProseView } from '#game/player-view/view'
import { planProse } from '../../player/layout/prose'
import { useSession } from '../stores/session'

const { view } = defineProps<{ view: ProseView }>()
const session = useSession()
const pages = computed(() => planProse(view).pages.length)
const page = computed(() => Math.min(view.page, pages.value - 1))

function turn(by: number): void {
  const { scene } = session.stage
  if (scene.kind === 'text' || scene.kind === 'handout') void session.show({ ...scene, page: page.value + by })
}
</script>

<template>
  <div v-if="pages > 1" class="row small" role="group" aria-label="Pages on the player display">
    <button class="icon-button" aria-label="Previous page" :disabled="!page" @click="turn(-1)"><ChevronLeft /></button>
    {{ page + 1 }}/{{ pages }}
    <button class="icon-button" aria-label="Next page" :disabled="page === pages - 1" @click="turn(1)">
      <ChevronRight />
    </button>
  </div>
</template>

<style scoped>
.row {
  flex: none;
  gap: 0;
}
</style>
