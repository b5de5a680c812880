<script setup lang="ts">
import { pictureUrl } from '#ipc/adventure'
import CreatureEmblem from '../ui/CreatureEmblem.vue'

defineProps<{ emblem: string; picture?: string }>()
</script>

<template>
  <img v-if="picture" :key="picture" :src="pictureUrl(picture)" alt="" />
  <CreatureEmblem v-else :name="emblem" />
</template>

<style scoped>
img {
  max-width: min(100%, 2.6em);
  height: 1em;
  object-fit: contain;
}
</style>
