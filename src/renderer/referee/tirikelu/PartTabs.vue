<script setup lang="ts" generic="Part extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed } from 'vue'

const { parts } = defineProps<{ parts: readonly Part[]; label: string }>()
const part = defineModel<Part>({ required: true })
// A tab's value goes into its id, which can hold no spaces.
const place = computed({
  get: () => parts.indexOf(part.value),
  set: (index) => (part.value = parts[index] ?? part.value),
})
</script>

<template>
  <TabsRoot v-model="place" class="pane">
    <TabsList class="list" :aria-label="label">
      <TabsTrigger v-for="(each, index) in parts" :key="each" :value="index">{{ each }}</TabsTrigger>
    </TabsList>
    <TabsContent :key="part" :value="place" class="stack scrolls panel"><slot /></TabsContent>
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
