<script setup lang="ts">
import { computed } from 'vue'
import LiveText from '../shell/LiveText.vue'
import { useLinks } from './links'

const { text } = defineProps<{ text: string }>()
const split = useLinks()
const parts = computed(() => split(text))
</script>

<template>
  <template v-for="({ words, target }, index) in parts" :key="index">
    <button
      v-if="target"
      class="link gold"
      :title="`Open ${target.name} (${target.what})`"
      @click="target.open()"
      v-text="words"
    />
    <span v-else-if="target === null" class="dim" title="Nothing has this name" v-text="`[[${words}]]`" />
    <LiveText v-else :text="words" />
  </template>
</template>
