<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Doubt } from '#ipc/workshop'

const PAGE = 100
const { doubts } = defineProps<{ doubts: (Doubt & { name?: string })[] }>()
const count = ref(PAGE)
const shown = computed(() => doubts.slice(0, count.value))
</script>

<template>
  <section class="card doubts scrolls" aria-label="To check" tabindex="0">
    <h3 class="caption gold">{{ doubts.length }} to check</h3>
    <ul>
      <li v-for="({ line, name, text }, at) in shown" :key="at">
        <span v-if="line || name" class="dim">{{ [name, line && `line ${line}`].filter(Boolean).join(', ') }}: </span>
        {{ text }}
      </li>
    </ul>
    <button v-if="doubts.length > count" class="link" @click="count += PAGE">Show more</button>
  </section>
</template>

<style scoped>
.doubts {
  max-height: 140px;
  padding-block: 8px;
  border-left: 3px solid var(--gold);
  font-size: 13px;
}
</style>
