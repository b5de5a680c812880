<script setup lang="ts">
import { useTemplateRef } from 'vue'

defineProps<{ label: string; accept: string }>()
defineOptions({ inheritAttrs: false })
const emit = defineEmits<{ chosen: [file: File] }>()
const input = useTemplateRef('input')

function choose(event: Event): void {
  const field = event.target as HTMLInputElement
  if (field.files?.[0]) emit('chosen', field.files[0])
  // Otherwise choosing the same file again would go unnoticed.
  field.value = ''
}
</script>

<template>
  <button type="button" v-bind="$attrs" @click="input?.click()"><slot /></button>
  <input ref="input" type="file" hidden :accept :aria-label="label" @change="choose" />
</template>
