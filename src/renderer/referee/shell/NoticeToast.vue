<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { useNotices } from '../stores/notices'

const notices = useNotices()
</script>

<template>
  <div v-if="notices.current" class="floating row toast" :role="notices.current.warning ? 'alert' : 'status'">
    <TriangleAlert v-if="notices.current.warning" class="hurt" />
    <span>{{ notices.current.text }}</span>
    <button class="icon-button" aria-label="Dismiss" @click="notices.clear"><X /></button>
  </div>
</template>

<style scoped>
.toast {
  position: fixed;
  z-index: 20;
  bottom: 58px;
  left: 92px;
  max-width: min(640px, 70vw);
  padding: 4px 4px 4px 12px;
  background: var(--raised);
  pointer-events: none;
}
[role='alert'] {
  border-color: var(--hurt);
}
button {
  pointer-events: auto;
}
/* Good news needs no answer, so it keeps clear of the pane's controls. */
[role='status'] {
  right: 10px;
  bottom: 10px;
  left: auto;
  max-width: clamp(220px, 23.3vw - 20px, 380px);
}
</style>
