<script setup lang="ts">
defineEmits<{ clear: [] }>()
</script>

<template>
  <div class="empty">
    <p class="dim"><slot /></p>
    <button class="button" @click="$emit('clear')">Clear the search</button>
  </div>
</template>
