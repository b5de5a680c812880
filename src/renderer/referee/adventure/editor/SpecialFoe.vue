<script setup lang="ts">
import type { Creature } from '#game/library/creature-schema'
import CreaturePicture from '../CreaturePicture.vue'

defineProps<{ adventureId: string; creature: Creature }>()
</script>

<template>
  <CreaturePicture :id="creature.id" />
</template>
