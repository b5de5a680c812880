<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import { capitalised } from '#game/core/text'
import CheckField from '../../ui/CheckField.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter } from './edit'

defineProps<{ character: Character }>()
const campaign = useCampaign()
</script>

<template>
  <div class="wrap">
    <CheckField
      v-for="flag in ['retired', 'dead'] as const"
      :key="flag"
      :model-value="character[flag]"
      @update:model-value="editCharacter(character, { [flag]: $event })"
    >
      {{ capitalised(flag) }}
    </CheckField>
    <slot />
    <button class="button end" @click="campaign.run('character.remove', { id: character.id })">
      Remove from the campaign
    </button>
  </div>
</template>

<style scoped>
.wrap {
  gap: 6px 16px;
}
</style>
