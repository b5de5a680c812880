<script setup lang="ts">
import { computed, ref } from 'vue'
import { spellSummary } from '#game/library/magic/facts'
import type { Spell } from '#game/library/magic/schema'
import { useListCursor } from '../bestiary/list-cursor'
import { useMagic } from './store'

const MOST_SHOWN = 150
const { offers } = defineProps<{ offers?: (spell: Spell) => boolean }>()
const emit = defineEmits<{ pick: [spell: Spell] }>()
const magic = useMagic()
const text = ref('')
const found = computed(() =>
  magic
    .findSpells(text.value)
    .filter((spell) => offers?.(spell) ?? true)
    .slice(0, MOST_SHOWN),
)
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
  <ul class="scrolls">
    <li v-for="spell in found" :key="spell.id">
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
    </li>
    <li v-if="!found.length" class="dim">No spell fits.</li>
  </ul>
</template>

<style scoped>
ul {
  max-height: 240px;
}
.level {
  flex: none;
}
</style>
