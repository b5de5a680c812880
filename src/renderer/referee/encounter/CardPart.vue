<script setup lang="ts">
import { Lock, LockOpen, RefreshCw } from '@lucide/vue'
import { describeFaces } from '#game/dice/dice'
import type { Part } from '#game/encounters/card'

defineProps<{ label: string; part: Part<unknown>; fixed?: boolean }>()
defineEmits<{ lock: [locked: boolean]; reroll: [] }>()
</script>

<template>
  <div class="part" :class="{ locked: part.locked }" role="group" :aria-label="label">
    <div class="row top">
      <span class="caption grow">{{ label }}</span>
      <button v-if="!fixed" class="icon-button" :aria-label="`Reroll ${label}`" title="Reroll" @click="$emit('reroll')">
        <RefreshCw />
      </button>
      <button
        class="icon-button"
        :aria-label="`Lock ${label}`"
        title="Keep this when rolling again"
        :aria-pressed="!!part.locked"
        @click="$emit('lock', !part.locked)"
      >
        <component :is="part.locked ? Lock : LockOpen" />
      </button>
    </div>
    <slot />
    <p v-if="part.dice.length" class="dim small faces" :title="describeFaces(part.dice)">
      {{ describeFaces(part.dice) }}
    </p>
  </div>
</template>

<style scoped>
.part {
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
  padding: 2px 4px 6px 10px;
  border: 1px solid transparent;
  border-radius: 8px;
  background: var(--raised);
}
.part > :deep(:not(.top)) {
  margin-right: 6px;
}
.locked {
  border-color: var(--gold);
}
.top {
  gap: 0;
}
.faces {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
