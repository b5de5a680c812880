<script setup lang="ts">
const { value, min = 0, max = 99_999 } = defineProps<{ value: number; label: string; min?: number; max?: number }>()
const emit = defineEmits<{ commit: [value: number] }>()

function commit(event: Event): void {
  const field = event.target as HTMLInputElement
  if (field.reportValidity()) emit('commit', field.valueAsNumber)
  else field.value = `${value}`
}
</script>

<template>
  <input
    type="number"
    required
    :value
    :min
    :max
    :aria-label="label"
    @change="commit"
    @focus="($event.target as HTMLInputElement).select()"
  />
</template>
