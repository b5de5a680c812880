<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CreatureListing } from '#game/library/catalogue'
import { useListCursor } from '../../ui/list-cursor'
import { useLibrary } from '../stores/library'
import CreatureList from './CreatureList.vue'

const { invents } = defineProps<{ invents?: boolean }>()
const emit = defineEmits<{ pick: [creature: CreatureListing]; invent: [name: string] }>()
const library = useLibrary()
const text = ref('')
const found = computed(() => library.findCreatures(text.value))
const { current, onKey } = useListCursor(found, ref())

function take(): void {
  if (current.value) emit('pick', current.value)
  else if (invents && text.value.trim()) emit('invent', text.value.trim())
}
</script>

<template>
  <input
    v-model="text"
    type="search"
    placeholder="Find a creature"
    aria-label="Find a creature"
    @keydown="onKey"
    @keydown.enter.prevent="take"
  />
  <CreatureList class="list" :creatures="found" :current @pick="emit('pick', $event)" />
  <button v-if="invents && text.trim()" class="menu-item" @click="emit('invent', text.trim())">
    Make up “{{ text.trim() }}”
  </button>
</template>

<style scoped>
.list {
  flex: 0 0 260px;
}
</style>
