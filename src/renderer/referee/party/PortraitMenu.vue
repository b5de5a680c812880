<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import type { Character } from '#game/characters/schema'
import PopMenu from '../../ui/PopMenu.vue'
import PictureField from '../adventure/PictureField.vue'
import { pictureUrl } from '../adventure/pictures'
import { editCharacter } from './edit'

defineProps<{ character: Character }>()
</script>

<template>
  <PopMenu label="Portrait" align="start" :width="340">
    <template #trigger>
      <button class="portrait dim" aria-label="Portrait" title="Choose a portrait">
        <img v-if="character.portrait" :src="pictureUrl(character.portrait)" alt="" />
        <UserRound v-else />
      </button>
    </template>
    <PictureField
      label="Portrait"
      :model-value="character.portrait"
      @update:model-value="editCharacter(character, { portrait: $event ?? null })"
    />
  </PopMenu>
</template>

<style scoped>
.portrait {
  display: grid;
  place-items: center;
  width: 68px;
  aspect-ratio: 1;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--background);
  contain: size;
}
img {
  width: 100%;
  aspect-ratio: 1;
  object-fit: cover;
}
svg.lucide {
  width: 44%;
  height: 44%;
}
@container (max-width: 700px) {
  .portrait {
    width: 32px;
  }
}
</style>
