<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref, useId } from 'vue'

const { words } = defineProps<{ label: string; one: string; words: string[]; suggestions: string[] }>()
const emit = defineEmits<{ commit: [words: string[]] }>()
const listId = useId()
const text = ref('')

function add(): void {
  emit('commit', [...new Set([...words, text.value.trim()])])
  text.value = ''
}
</script>

<template>
  <form class="wrap" :aria-label="label" @submit.prevent="add">
    <h3 class="caption">{{ label }}</h3>
    <span v-for="word in words" :key="word" class="chip gold">
      {{ word }}
      <button
        type="button"
        class="row"
        :aria-label="`Remove ${word}`"
        @click="
          emit(
            'commit',
            words.filter((each) => each !== word),
          )
        "
      >
        <X />
      </button>
    </span>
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
