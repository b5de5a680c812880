<script setup lang="ts">
import { ChevronDown, ChevronRight, Monitor } from '@lucide/vue'
import { defineAsyncComponent, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { useSession } from '../stores/session'

const PlayerScreen = defineAsyncComponent(() => import('../../player/PlayerScreen.vue'))

const session = useSession()
// A short window, or a zoomed one, needs the room for prompts.
const short = matchMedia('(max-height: 600px)')
const folded = ref(short.matches)
short.onchange = () => (folded.value = short.matches)
onScopeDispose(() => (short.onchange = null))

// Drawn a frame late, so that it never holds up the referee's own half of the action.
const view = shallowRef(session.view)
watch(
  () => session.view,
  () => requestAnimationFrame(() => setTimeout(() => (view.value = session.view), 20)),
)
</script>

<template>
  <section aria-labelledby="players-see">
    <header class="row">
      <h2 id="players-see" class="caption grow">
        <button class="row fold" :aria-expanded="!folded" @click="folded = !folded">
          <span class="caption">Players see</span> <component :is="folded ? ChevronRight : ChevronDown" />
        </button>
      </h2>
      <span v-if="session.display === 'waiting'" class="chip hurt">TV unplugged</span>
      <button v-else-if="session.display === 'closed'" class="button" @click="session.openDisplay()">
        <Monitor /> Open the display
      </button>
    </header>
    <div v-if="!folded" class="miniature" inert><PlayerScreen :view /></div>
  </section>
</template>

<style scoped>
section {
  flex: none;
}
.fold {
  gap: 2px;
  white-space: nowrap;
}
.button {
  min-height: 24px;
  padding: 0 8px;
  font-size: 12px;
}
.miniature {
  aspect-ratio: 16 / 9;
  margin-top: 4px;
  border: 1px solid var(--line);
  border-radius: 8px;
  contain: strict;
  will-change: transform;
}
@media (max-width: 1100px) {
  .button svg {
    display: none;
  }
}
</style>
