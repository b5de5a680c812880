<script setup lang="ts">
import type { Foe } from '#game/combat/schema'
import { useScreen } from '../stores/screen'
import FoeChip from './FoeChip.vue'

defineProps<{ foes: Foe[] }>()
const screen = useScreen()
</script>

<template>
  <div class="foes">
    <FoeChip
      v-for="foe in foes"
      :key="foe.id"
      v-memo="[foe, screen.picked.includes(foe.id), screen.aimedAt.has(foe.id)]"
      :foe
      :selected="screen.picked.includes(foe.id)"
      :aimed="screen.aimedAt.has(foe.id)"
    />
  </div>
</template>

<style scoped>
.foes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
  gap: 5px;
  margin-top: 7px;
  contain: content;
}
</style>
