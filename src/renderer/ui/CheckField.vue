<script setup lang="ts">
const model = defineModel<boolean>()
</script>

<template>
  <label class="row">
    <input type="checkbox" :checked="model" @change="model = ($event.target as HTMLInputElement).checked" />
    <span><slot /></span>
  </label>
</template>
