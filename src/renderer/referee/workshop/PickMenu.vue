<script setup lang="ts" generic="Item extends { name: string; detail: string; aliases?: string[] }">
import { computed, ref, watch } from 'vue'
import { searcher } from '#game/library/search'
import PopMenu from '../../ui/PopMenu.vue'
import VirtualList from '../../ui/VirtualList.vue'

const { items } = defineProps<{ label: string; items: Item[] }>()
const emit = defineEmits<{ pick: [item: Item] }>()
const open = ref(false)
const text = ref('')
const cursor = ref(0)
const search = computed(() => searcher(items))
const found = computed(() => search.value(text.value))
watch(text, () => (cursor.value = 0))

function pick(item: Item | undefined): void {
  if (!item) return
  open.value = false
  text.value = ''
  emit('pick', item)
}
</script>

<template>
  <PopMenu v-model:open="open" :label :width="380">
    <template #trigger><slot /></template>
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
    <VirtualList v-else v-slot="{ item }" class="list" :items="found" :row-height="48" :current="cursor">
      <button class="menu-item" :aria-current="item === found[cursor]" :title="item.detail" @click="pick(item)">
        <span class="grow">
          <b class="line clipped">{{ item.name }}</b>
          <span class="line dim small clipped">{{ item.detail }}</span>
        </span>
      </button>
    </VirtualList>
  </PopMenu>
</template>

<style scoped>
.list {
  flex: 0 1 290px;
}
.line {
  display: block;
}
</style>
