<script setup lang="ts">
import type { Character } from '#game/characters/schema'
defineProps<{ character: Character }>()
</script>

<template><section /></template>
