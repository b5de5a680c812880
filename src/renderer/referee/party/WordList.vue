<script setup lang="ts">
import { ref, useId } from 'vue'
import RemovableChip from '../../ui/RemovableChip.vue'

const { words } = defineProps<{ label: string; one: string; words: string[]; suggestions: string[] }>()
const emit = defineEmits<{ commit: [words: string[]] }>()
const listId = useId()
const text = ref('')

function add(): void {
  if (text.value.trim()) emit('commit', [...new Set([...words, text.value.trim()])])
  text.value = ''
}
</script>

<template>
  <form class="wrap" :aria-label="label" @submit.prevent="add">
    <h3 class="caption">{{ label }}</h3>
    <RemovableChip
      v-for="(word, at) in words"
      :key="word"
      :text="word"
      @remove="emit('commit', words.toSpliced(at, 1))"
    />
    <span class="row end">
      <input
        v-model="text"
        :list="listId"
        required
        maxlength="120"
        :placeholder="`Another ${one}`"
        :aria-label="`Another ${one}`"
      />
      <datalist :id="listId"><option v-for="word in suggestions" :key="word" :value="word" /></datalist>
      <button class="button">Add</button>
    </span>
  </form>
</template>
