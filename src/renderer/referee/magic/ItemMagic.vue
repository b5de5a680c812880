<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
defineProps<{ character: Character; item: Item }>()
</script>

<template><section /></template>
