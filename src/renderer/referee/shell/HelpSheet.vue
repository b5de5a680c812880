<script setup lang="ts">
import { X } from '@lucide/vue'
import { useScreen } from '../stores/screen'
import { useSession } from '../stores/session'
import KeysTable from './KeysTable.vue'

const screen = useScreen()
const session = useSession()
</script>

<template>
  <section class="floating stack scrolls sheet" :class="screen.sheet" aria-labelledby="sheet-title" tabindex="0">
    <header class="row">
      <h2 id="sheet-title">{{ screen.sheet === 'keys' ? 'Keys and commands' : 'Petal Screen' }}</h2>
      <kbd class="end">Esc</kbd>
      <button class="icon-button" aria-label="Close" @click="screen.sheet = undefined"><X /></button>
    </header>
    <KeysTable v-if="screen.sheet === 'keys'" />
    <template v-else>
      <p>Version {{ session.about?.version }}. The referee’s dashboard for The Petal Hack.</p>
      <p class="dim">
        An unofficial fan tool. The Petal Hack is by Brett Slocum, under the Open Game License 1.0a, and builds on The
        Black Hack by David Black. Tékumel was created by M.A.R. Barker.
      </p>
      <p class="dim">
        Emblems by Lorc, Delapouite and the other contributors to game-icons.net (CC BY 3.0). Icons by Lucide. Set in
        Alegreya and Inter. The NOTICE file has the licences in full.
      </p>
    </template>
  </section>
</template>

<style scoped>
.sheet {
  position: fixed;
  top: 54px;
  left: 50%;
  width: min(460px, 94vw);
  max-height: calc(100vh - 116px);
  padding: 14px 20px 18px;
  translate: -50%;
}
.keys {
  width: min(1280px, 94vw);
}
</style>
