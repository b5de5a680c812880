<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { PlayerView } from '#game/player-view/view'
import type { Parting, PlayerBridge } from '#ipc/contract'
import HandheldScreen from './handheld/HandheldScreen.vue'
import PlayerScreen from './PlayerScreen.vue'

const IDLE_MS = 2000
/** A phone either way up, or an upright tablet. The smallest projector, which nobody can scroll, is neither. */
const HANDHELD = '(max-height: 460px), (orientation: portrait) and (max-width: 899px)'
const PARTINGS = {
  lost: 'Reconnecting… If this lasts, ask the referee for the address.',
  dismissed: 'The referee has closed this display.',
}

const { bridge, togglesFullscreen } = defineProps<{ bridge: PlayerBridge; togglesFullscreen: boolean }>()

// Black until told otherwise, so that reloading never lifts a blackout.
const view = shallowRef<PlayerView>({ scene: 'blackout' })
const parting = ref<Parting>()
bridge.listen((next, why) => {
  view.value = next
  parting.value = why
})

const shape = matchMedia(HANDHELD)
const handheld = ref(shape.matches)
shape.onchange = () => (handheld.value = shape.matches)

const pointing = ref(false)
let idleTimer: number | undefined

function showCursor(): void {
  pointing.value = true
  clearTimeout(idleTimer)
  idleTimer = window.setTimeout(() => (pointing.value = false), IDLE_MS)
}

async function toggleFullscreen(): Promise<void> {
  if (!togglesFullscreen || !document.fullscreenEnabled) return
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
}
</script>

<template>
  <main
    :class="{ fitted: !handheld }"
    :style="{ cursor: pointing ? 'default' : 'none' }"
    @pointermove="showCursor"
    @dblclick="toggleFullscreen"
  >
    <HandheldScreen v-if="handheld" :view />
    <PlayerScreen v-else :view />
    <p v-if="parting" role="status">{{ PARTINGS[parting] }}</p>
  </main>
</template>

<style scoped>
.fitted {
  position: fixed;
  inset: 0;
}
p {
  position: fixed;
  inset: auto 1em 2em;
  color: var(--dim);
  font: max(1rem, 1.5vw) var(--text);
  text-align: center;
}
</style>
