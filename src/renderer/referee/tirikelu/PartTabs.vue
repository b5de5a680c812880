<script setup lang="ts" generic="Part extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'

defineProps<{ parts: readonly Part[]; label: string }>()
const part = defineModel<Part>({ required: true })
</script>

<template>
  <TabsRoot v-model="part" class="pane">
    <TabsList class="list" :aria-label="label">
      <TabsTrigger v-for="each in parts" :key="each" :value="each">{{ each }}</TabsTrigger>
    </TabsList>
    <TabsContent :key="part" :value="part" class="stack scrolls panel"><slot /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.list {
  border-bottom: 1px solid var(--line);
}
.list :deep(button) {
  padding: 5px 14px;
  color: var(--dim);
  font-weight: 500;
}
.list :deep([aria-selected='true']) {
  box-shadow: inset 0 -2px var(--gold);
  color: var(--gold);
}
.panel {
  gap: 14px;
  padding: 3px;
}
</style>
