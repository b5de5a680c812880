<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { labelOptions } from './options'

defineProps<{ label: string; tabs: Record<Tab, string> }>()
const current = defineModel<Tab>({ required: true })
</script>

<template>
  <TabsRoot v-model="current" class="stack">
    <TabsList class="tab-list" :aria-label="label">
      <TabsTrigger v-for="[tab, name] in labelOptions(tabs)" :key="tab" :value="tab">{{ name }}</TabsTrigger>
    </TabsList>
    <TabsContent :key="current" :value="current" class="stack tab-panel"><slot /></TabsContent>
  </TabsRoot>
</template>

<style>
.tab-list {
  border-bottom: 1px solid var(--line);
}
.tab-list > button {
  padding: 5px 14px;
  color: var(--dim);
  font-weight: 500;
}
.tab-list > button:hover {
  color: var(--ink);
}
.tab-list > button[aria-selected='true'] {
  box-shadow: inset 0 -2px var(--gold);
  color: var(--gold);
}
.stack.tab-panel {
  gap: 10px;
}
@container (max-width: 700px) {
  .tab-list > button {
    padding-inline: 7px;
    font-size: 13px;
  }
}
</style>
