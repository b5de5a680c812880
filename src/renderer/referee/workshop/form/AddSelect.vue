<script setup lang="ts" generic="Value extends string | number">
import { Plus } from '@lucide/vue'
import type { Option } from '../../../ui/options'
import PopMenu from '../../../ui/PopMenu.vue'

defineProps<{ label: string; options: Option<Value>[] }>()
const emit = defineEmits<{ pick: [value: Value] }>()
</script>

<template>
  <PopMenu :label align="start">
    <template #trigger>
      <button class="chip add"><Plus /> {{ label }}</button>
    </template>
    <template #default="{ close }">
      <div>
        <button v-for="[value, text] in options" :key="value" class="menu-item" @click="(close(), emit('pick', value))">
          {{ text }}
        </button>
      </div>
    </template>
  </PopMenu>
</template>

<style>
.chip.add {
  min-height: 24px;
}
.chip.add:hover {
  color: var(--gold);
}
</style>
