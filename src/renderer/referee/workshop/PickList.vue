<script setup lang="ts" generic="Item extends { name: string; detail: string; aliases?: string[] }">
import { computed, ref, watch } from 'vue'
import type { Item } from '#game/items/schema'
import { searcher } from '#game/library/search'
import ListLine from '../../ui/ListLine.vue'
import VirtualList from '../../ui/VirtualList.vue'

const { items } = defineProps<{ label: string; items: Item[] }>()
const emit = defineEmits<{ pick: [item: Item] }>()
const text = ref('')
const cursor = ref(0)
const search = computed(() => searcher(items))
const found = computed(() => (text.value.trim() ? search.value(text.value) : items))
watch(text, () => (cursor.value = 0))

const pick = (item: Item | undefined): void => item && emit('pick', item)
</script>

<template>
  <input
    v-model="text"
    type="search"
    :placeholder="label"
    :aria-label="label"
    @keydown.down.prevent="cursor = Math.min(cursor + 1, found.length - 1)"
    @keydown.up.prevent="cursor = Math.max(cursor - 1, 0)"
    @keydown.enter.prevent="pick(found[cursor])"
  />
  <p v-if="!found.length" class="dim">Nothing matches.</p>
  <VirtualList v-else v-slot="{ item }" class="list" :items="found" :row-height="46" :current="cursor">
    <ListLine :name="item.name" :detail="item.detail" :current="item === found[cursor]" @click="pick(item)" />
  </VirtualList>
</template>

<style scoped>
.list {
  flex: 0 1 290px;
}
</style>
