<script setup lang="ts">
const { placeholder = 'Search' } = defineProps<{ title: string; label: string; placeholder?: string }>()
defineEmits<{ key: [event: KeyboardEvent] }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <header>
    <h1>{{ title }}</h1>
    <input v-model="text" type="search" :placeholder :aria-label="label" @keydown="$emit('key', $event)" />
    <slot />
  </header>
</template>

<style scoped>
input {
  flex: 1 0 72px;
  width: 0;
}
</style>
