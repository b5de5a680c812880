<script setup lang="ts" generic="Item extends { name: string; detail: string; aliases?: string[] }">
import type { Item } from '#game/items/schema'
import PopMenu from '../../ui/PopMenu.vue'
import PickList from './PickList.vue'

/** `items` can run to thousands, so it is not called until the menu opens. */
defineProps<{ label: string; items: () => Item[] }>()
const emit = defineEmits<{ pick: [item: Item] }>()
</script>

<template>
  <PopMenu :label :width="380">
    <template #trigger><slot /></template>
    <template #default="{ close }">
      <PickList :label :items="items()" @pick="(close(), emit('pick', $event))" />
    </template>
  </PopMenu>
</template>
