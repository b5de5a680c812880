<script setup lang="ts">
import type { Intent } from './intent'

defineProps<{ readings: Intent[]; chosen: number }>()
defineEmits<{ pick: [index: number] }>()
</script>

<template>
  <ul id="readings" class="floating" role="listbox" aria-label="Readings">
    <li
      v-for="({ preview }, index) in readings"
      :id="`reading-${index}`"
      :key="index"
      class="menu-item"
      role="option"
      :aria-selected="index === chosen"
      @mousedown.prevent="$emit('pick', index)"
    >
      <span class="clipped">{{ preview }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  position: absolute;
  bottom: 44px;
  left: 0;
  display: flex;
  flex-direction: column-reverse;
  width: min(520px, 100%);
  padding: 4px;
  cursor: pointer;
}
[aria-selected='true'] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--gold);
}
</style>
