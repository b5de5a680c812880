<script setup lang="ts">
import { computed, ref } from 'vue'
import { spellSummary } from '#game/library/magic/facts'
import type { Spell } from '#game/library/magic/schema'
import { useListCursor } from '../../ui/list-cursor'
import VirtualList from '../../ui/VirtualList.vue'
import { useMagic } from './store'

const ROW_HEIGHT = 32
const { offers } = defineProps<{ offers?: (spell: Spell) => boolean }>()
const emit = defineEmits<{ pick: [spell: Spell] }>()
const magic = useMagic()
const text = ref('')
const found = computed(() => magic.findSpells(text.value).filter((spell) => offers?.(spell) ?? true))
const { current, onKey } = useListCursor(found, ref<string>())

function pick(spell?: Spell): void {
  text.value = ''
  if (spell) emit('pick', spell)
}
</script>

<template>
  <input
    v-model="text"
    type="search"
    placeholder="Search spells"
    aria-label="Find a spell"
    @keydown="onKey"
    @keydown.enter.prevent="pick(current)"
  />
  <VirtualList
    v-if="found.length"
    v-slot="{ item: spell }"
    :items="found"
    :row-height="ROW_HEIGHT"
    :current="current && found.indexOf(current)"
    :style="{ flex: `0 0 ${Math.min(found.length, 7.5) * ROW_HEIGHT}px` }"
  >
    <button
      type="button"
      class="menu-item"
      :aria-current="spell === current"
      :title="spell.description"
      @click="pick(spell)"
    >
      <span class="clipped">{{ spell.name }}</span>
      <span class="dim small grow clipped">{{ spell.description }}</span>
      <span class="dim small level">{{ spellSummary(spell) }}</span>
    </button>
  </VirtualList>
  <p v-else class="dim">No spell fits.</p>
</template>

<style scoped>
.level {
  flex: none;
}
</style>
