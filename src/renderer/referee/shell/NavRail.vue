<script setup lang="ts">
import { capitalised } from '#game/core/text'
import { PANE_IDS, useScreen } from '../stores/screen'
import { CHORD } from './keyboard'
import { PANES } from './panes'

const screen = useScreen()
</script>

<template>
  <nav class="scrolls" aria-label="Panes">
    <button
      v-for="(id, index) in PANE_IDS"
      :key="id"
      :aria-current="screen.pane === id ? 'page' : undefined"
      :title="index < 9 ? `${CHORD}+${index + 1}` : undefined"
      @click="screen.pane = id"
    >
      <component :is="PANES[id].icon" />
      {{ capitalised(id) }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  grid-row: 3;
  gap: 1px;
  padding: 6px 5px;
  border-right: 1px solid var(--line);
}
button {
  display: flex;
  flex: 0 1 54px;
  flex-direction: column;
  gap: 1px;
  align-items: center;
  justify-content: center;
  border-radius: 8px;
  color: var(--dim);
  font-size: 11px;
  outline-offset: -2px;
}
button:last-child {
  margin-top: auto;
}
button:hover {
  color: var(--ink);
}
button[aria-current] {
  background: var(--raised);
  color: var(--gold);
}
svg.lucide {
  width: 20px;
  height: 20px;
}
</style>
