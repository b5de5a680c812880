<script setup lang="ts">
import { CONDITION } from '../layout/party'
import { em } from '../layout/screen'

defineProps<{ rows: string[][]; boons: string[] }>()
</script>

<template>
  <div
    v-for="(row, index) in rows"
    :key="index"
    class="tv-conditions"
    :style="{ height: em(CONDITION.height), gap: em(CONDITION.gap) }"
  >
    <div
      v-for="label in row"
      :key="label"
      class="tv-condition"
      :class="{ 'tv-boon': boons.includes(label) }"
      :style="{ paddingInline: em(CONDITION.padding) }"
    >
      {{ label }}
    </div>
  </div>
</template>

<style scoped>
.tv-conditions {
  display: flex;
  align-items: start;
  /* Into the sheet's bottom margin, which the last row then has beneath it. */
  translate: 0 -0.25em;
}
.tv-condition {
  flex: none;
  overflow: hidden;
  border-radius: 1em;
  background: #f0806c26;
  color: var(--hurt);
  text-overflow: ellipsis;
}
.tv-boon {
  background: #7fb0f026;
  color: var(--armour);
}
.tv-condition:first-child {
  flex: 0 1 auto;
}
</style>
