<script setup lang="ts">
import { computed } from 'vue'

const { options } = defineProps<{
  label: string
  value?: string
  options: { id: string; name: string; objection?: string | false }[]
}>()
defineEmits<{ commit: [id: string] }>()
const illegal = computed(() => options.filter(({ objection }) => objection))
</script>

<template>
  <select
    :value="value ?? ''"
    :aria-label="label"
    @change="$emit('commit', ($event.target as HTMLSelectElement).value)"
  >
    <option v-if="!value" value="" disabled>Choose…</option>
    <option
      v-for="{ id, name } in options.filter(({ objection }) => !objection)"
      :key="id"
      :value="id"
      :selected="id === value"
    >
      {{ name }}
    </option>
    <optgroup v-if="illegal.length" label="Against the rules">
      <option
        v-for="{ id, name, objection } in illegal"
        :key="id"
        :value="id"
        :selected="id === value"
        :title="objection || ''"
      >
        {{ name }}
      </option>
    </optgroup>
  </select>
</template>

<style scoped>
select {
  flex: none;
  width: 170px;
}
</style>
