<script setup lang="ts">
import { watch } from 'vue'
import type { PlayerView } from '#game/player-view/view'
import { pictureUrl } from '#ipc/adventure'
import CreatureLikeness from '../CreatureLikeness.vue'
import MapScene from '../MapScene.vue'
import TitleFlower from '../TitleFlower.vue'
import { lightIn, UNTITLED } from '../wording'
import HandheldEncounter from './HandheldEncounter.vue'
import HandheldFight from './HandheldFight.vue'
import HandheldHeader from './HandheldHeader.vue'
import HandheldParty from './HandheldParty.vue'

const { view } = defineProps<{ view: PlayerView }>()

watch([() => view.scene, () => 'title' in view && view.title], () => scrollTo(0, 0))
</script>

<!-- A phone is read close up and can scroll, so nothing is fitted, paged or left out as it is for a TV. -->
<template>
  <div class="hand-screen" :data-scene="view.scene">
    <HandheldFight v-if="view.scene === 'fight'" :view />
    <HandheldEncounter v-else-if="view.scene === 'encounter'" :view />
    <MapScene v-else-if="view.scene === 'map'" :view />
    <div v-else-if="view.scene === 'title'" class="hand-centre">
      <TitleFlower />
      <h1>{{ view.campaign ?? UNTITLED }}</h1>
      <p class="hand-dim">{{ view.time }}</p>
    </div>
    <div v-else-if="view.scene === 'creature'" class="hand-centre">
      <CreatureLikeness class="hand-portrait hand-gold" :emblem="view.emblem" :picture="view.picture" />
      <h1>{{ view.name }}</h1>
      <p class="hand-dim">{{ view.pronunciation }}</p>
    </div>
    <template v-else-if="view.scene === 'exploration'">
      <HandheldHeader :heading="view.time" :aside="view.place ? view.terrain : ''" />
      <div class="hand-centre">
        <h1>{{ view.place ?? view.terrain }}</h1>
        <p :class="view.lights.length ? 'hand-gold' : 'hand-dim'">{{ lightIn(view) }}</p>
      </div>
      <HandheldParty :characters="view.characters" />
    </template>
    <div v-else-if="view.scene !== 'blackout'" class="hand-centre">
      <h1 v-if="view.title" class="hand-gold">{{ view.title }}</h1>
      <img v-if="view.picture" :key="view.picture" class="hand-picture" :src="pictureUrl(view.picture)" alt="" />
      <p class="hand-prose">{{ view.text.trim() }}</p>
    </div>
  </div>
</template>

<style>
.hand-screen {
  display: flex;
  flex-direction: column;
  gap: 0.75em;
  min-height: 100dvh;
  padding: 0.75em;
  background: radial-gradient(ellipse 90% 24em at 50% 10em, #2a2036, transparent) var(--background);
  color: var(--ink);
  font: 1rem / 1.3 var(--text);
  font-variant-numeric: lining-nums;
  overflow-wrap: anywhere;
  -webkit-text-size-adjust: 100%;
}
.hand-screen[data-scene='blackout'] {
  background: #000;
}
.hand-screen :is(h1, h2) {
  font-family: var(--names);
  font-weight: 600;
  line-height: 1.15;
}
.hand-centre {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.6em;
  align-items: center;
  justify-content: center;
  font-size: 1.15em;
  text-align: center;
}
.hand-dim {
  color: var(--dim);
}
.hand-gold {
  color: var(--gold);
}
.hand-portrait {
  font-size: min(70vw, 55vh);
}
.hand-picture {
  max-width: 100%;
  max-height: 90vh;
}
.hand-prose {
  max-width: 36em;
  line-height: 1.5;
  text-align: left;
  white-space: pre-line;
}
</style>
