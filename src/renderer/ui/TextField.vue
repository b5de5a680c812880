<script setup lang="ts">
import { ref, watch } from 'vue'

const { value, required } = defineProps<{ value: string; label: string; required?: boolean; lines?: number }>()
const emit = defineEmits<{ commit: [value: string] }>()

// Held apart from the saved value, so that an update from main cannot wipe what is being typed.
const draft = ref(value)
watch(
  () => value,
  (saved) => (draft.value = saved),
)

function commit(): void {
  if (required && !draft.value.trim()) draft.value = value
  else emit('commit', draft.value)
}
</script>

<template>
  <textarea v-if="lines" v-model="draft" :rows="lines" :aria-label="label" maxlength="10000" @change="commit" />
  <input v-else v-model="draft" :aria-label="label" maxlength="120" spellcheck="false" @change="commit" />
</template>
