<script setup lang="ts">
import { useTemplateRef } from 'vue'

defineProps<{ label: string; accept?: string; multiple?: boolean }>()
defineOptions({ inheritAttrs: false })
const emit = defineEmits<{ chosen: [file: File, ...others: File[]] }>()
const input = useTemplateRef('input')

function choose(event: Event): void {
  const field = event.target as HTMLInputElement
  const [file, ...others] = field.files ?? []
  if (file) emit('chosen', file, ...others)
  // Otherwise choosing the same file again would go unnoticed.
  field.value = ''
}
</script>

<template>
  <button type="button" v-bind="$attrs" @click="input?.click()"><slot /></button>
  <input ref="input" type="file" hidden :accept :multiple :aria-label="label" @change="choose" />
</template>
