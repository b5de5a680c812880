<script setup lang="ts">
import { storeToRefs } from 'pinia'
import type { Foe } from '#game/combat/schema'
import { useScreen } from '../stores/screen'
import FoeChip from './FoeChip.vue'

defineProps<{ foes: Foe[] }>()
const { picked, aimedAt } = storeToRefs(useScreen())
</script>

<template>
  <div class="foes">
    <FoeChip
      v-for="foe in foes"
      :key="foe.id"
      v-memo="[foe, picked.includes(foe.id), aimedAt.has(foe.id)]"
      :foe
      :selected="picked.includes(foe.id)"
      :aimed="aimedAt.has(foe.id)"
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
