<script setup lang="ts">
defineProps<{ conditions: string[]; boons: string[] }>()
</script>

<template>
  <span v-for="(name, at) in conditions" :key="name" :class="{ 'tv-boon': boons.includes(name) }"
    >{{ name }}{{ at < conditions.length - 1 ? ', ' : '' }}</span
  >
</template>

<style scoped>
.tv-boon {
  color: var(--armour);
}
</style>
