<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ text: string }>()
defineEmits<{ remove: [] }>()
</script>

<template>
  <span class="chip gold">
    {{ text }}
    <button type="button" class="row" :aria-label="`Remove ${text}`" @click="$emit('remove')"><X /></button>
  </span>
</template>
