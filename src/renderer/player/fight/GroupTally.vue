<script setup lang="ts">
import type { Band } from '../layout/groups'

defineProps<{ band: Band }>()
</script>

<template>
  <div class="tv-tally"><span v-if="band.ally" class="tv-ally">Allies · </span>{{ band.tally }}</div>
</template>

<style scoped>
.tv-tally {
  color: var(--dim);
}
.tv-ally {
  color: var(--well);
  font-weight: 600;
}
</style>
