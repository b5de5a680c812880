<script setup lang="ts">
import { nextTick, ref, watch } from 'vue'

const props = withDefaults(
  defineProps<{ value: number; label: string; min?: number; max?: number; onCommit: (value: number) => unknown }>(),
  { min: 0, max: 99_999 },
)

// Held apart from the saved value, so that an update from main cannot wipe what is being typed.
const draft = ref<number | ''>(props.value)
watch(
  () => props.value,
  (saved) => (draft.value = saved),
)

/** Ends on the saved value, which is not the one typed if that was refused or capped. */
async function commit(event: Event): Promise<void> {
  const field = event.target as HTMLInputElement
  const typed = draft.value
  if (field.reportValidity()) await props.onCommit(field.valueAsNumber)
  await nextTick()
  if (draft.value === typed) draft.value = props.value
}
</script>

<template>
  <input
    v-model="draft"
    type="number"
    required
    :min
    :max
    :aria-label="label"
    @change="commit"
    @focus="($event.target as HTMLInputElement).select()"
  />
</template>
