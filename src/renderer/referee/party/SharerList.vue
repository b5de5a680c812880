<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import CheckField from '../../ui/CheckField.vue'

defineProps<{ characters: Character[] }>()
/** Holds those left out, so that whoever joins later is in. */
const skipped = defineModel<string[]>('skipped', { required: true })
const include = (id: string, on: boolean) =>
  (skipped.value = on ? skipped.value.filter((each) => each !== id) : [...skipped.value, id])
</script>

<template>
  <div v-for="character in characters" :key="character.id" class="row">
    <CheckField
      class="grow"
      :model-value="!skipped.includes(character.id)"
      @update:model-value="include(character.id, !!$event)"
    >
      {{ character.name }}
    </CheckField>

    <span class="dim small"><slot :character /></span>
  </div>
</template>
