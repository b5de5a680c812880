<script setup lang="ts" generic="Value extends string">
import { labelOptions } from './options'

defineProps<{ labels: Record<Value, string>; modelValue: Value | undefined }>()
defineEmits<{ 'update:modelValue': [value: Value] }>()
</script>

<template>
  <button
    v-for="[value, label] in labelOptions(labels)"
    :key="value"
    type="button"
    class="button"
    :aria-pressed="value === modelValue"
    @click="$emit('update:modelValue', value)"
  >
    {{ label }}
  </button>
</template>
