<script setup lang="ts">
import { Check, Pencil } from '@lucide/vue'
import { useAdventures } from './store'

const adventures = useAdventures()
</script>

<template>
  <button class="button" :class="{ primary: adventures.editing }" @click="adventures.editing = !adventures.editing">
    <component :is="adventures.editing ? Check : Pencil" /> {{ adventures.editing ? 'Done' : 'Edit' }}
  </button>
</template>
