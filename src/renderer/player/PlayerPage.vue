<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { PlayerView } from '#game/player-view/view'
import type { PlayerBridge } from '#ipc/contract'
import PlayerScreen from './PlayerScreen.vue'

const IDLE_MS = 2000

const { bridge, togglesFullscreen } = defineProps<{ bridge: PlayerBridge; togglesFullscreen: boolean }>()

// Black until told otherwise, so that reloading never lifts a blackout.
const view = shallowRef<PlayerView>({ scene: 'blackout' })
bridge.listen((next) => (view.value = next))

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
  <main :style="{ cursor: pointing ? 'default' : 'none' }" @pointermove="showCursor" @dblclick="toggleFullscreen">
    <PlayerScreen :view />
  </main>
</template>

<style scoped>
main {
  position: fixed;
  inset: 0;
}
</style>
