<script setup lang="ts">
import type { PlayerView } from '#game/player-view/view'
import CreatureScene from './CreatureScene.vue'
import EncounterScene from './EncounterScene.vue'
import ExplorationScene from './ExplorationScene.vue'
import FightScene from './fight/FightScene.vue'
import { SCREEN } from './layout/screen'
import MapScene from './MapScene.vue'
import ProseScene from './ProseScene.vue'
import TitleScene from './TitleScene.vue'

defineProps<{ view: PlayerView }>()

const stageStyle = {
  fontSize: `min(100cqw / ${SCREEN.width}, 100cqh / ${SCREEN.height})`,
  padding: `${SCREEN.marginY}em ${SCREEN.marginX}em`,
}
</script>

<template>
  <div class="tv-screen" data-theme="dark" :data-scene="view.scene">
    <div v-if="view.scene !== 'blackout'" class="tv-stage" :style="stageStyle">
      <FightScene v-if="view.scene === 'fight'" :view />
      <EncounterScene v-else-if="view.scene === 'encounter'" :view />
      <CreatureScene v-else-if="view.scene === 'creature'" :view />
      <ExplorationScene v-else-if="view.scene === 'exploration'" :view />
      <MapScene v-else-if="view.scene === 'map'" :view />
      <TitleScene v-else-if="view.scene === 'title'" :view />
      <ProseScene v-else :view />
    </div>
  </div>
</template>

<style scoped>
.tv-screen {
  /* Nothing is inherited from a page that embeds it, and the `tv-` prefix keeps that page's classes off it. */
  all: initial;
  display: block;
  width: 100%;
  height: 100%;
  container-type: size;
  contain: strict;
  background: #000;
  cursor: inherit;
  visibility: inherit;
  user-select: none;
}
.tv-stage {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: radial-gradient(ellipse 60% 75% at 50% 32%, #2a2036, transparent) var(--background);
  color: var(--ink);
  font-family: var(--text);
  font-variant-numeric: lining-nums;
  line-height: 1.25;
  white-space: nowrap;
  /* Unhinted widths scale evenly, so the miniature breaks its lines where the TV does. */
  text-rendering: geometricPrecision;
}
</style>
