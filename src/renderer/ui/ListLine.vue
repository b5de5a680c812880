<script setup lang="ts">
defineProps<{ name: string; detail: string; current: boolean }>()
</script>

<template>
  <button class="menu-item list-line" :aria-current="current">
    <span class="grow">
      <span class="name clipped" :title="name">{{ name }}</span>
      <span class="dim small clipped" :title="detail">{{ detail }}</span>
    </span>
    <slot />
  </button>
</template>

<style>
.menu-item.list-line {
  min-width: 0;
  padding-block: 2px;
}
.list-line .clipped {
  display: block;
}
.list-line .name {
  font-size: 17px;
}
</style>
