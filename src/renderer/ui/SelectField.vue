<script setup lang="ts" generic="Value extends string | number">
const { options } = defineProps<{ label: string; options: readonly (readonly [Value, string])[] }>()
const model = defineModel<Value>({ required: true })

function choose(event: Event): void {
  const option = options[(event.target as HTMLSelectElement).selectedIndex]
  if (option) model.value = option[0]
}
</script>

<template>
  <select :value="model" :aria-label="label" @change="choose">
    <option v-for="[value, text] in options" :key="value" :value>{{ text }}</option>
  </select>
</template>
