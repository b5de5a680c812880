<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="card entry stack">
    <header class="wrap">
      <h2 class="grow">{{ title }}</h2>
      <slot name="buttons" />
    </header>
    <div class="stack scrolls grow"><slot /></div>
  </section>
</template>

<style scoped>
/* Room for the focus ring. */
.scrolls {
  gap: 12px;
  margin: -3px;
  padding: 3px;
}
</style>
