<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import { capitalised } from '#game/core/text'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'
import { editCharacter } from '../party/edit'
import { useCampaign } from '../stores/campaign'

defineProps<{ character: Character }>()
const campaign = useCampaign()
</script>

<template>
  <TextField
    :value="character.notes"
    label="Notes"
    :lines="8"
    placeholder="Notes, for your eyes only"
    @commit="editCharacter(character, { notes: $event })"
  />
  <div class="row">
    <CheckField
      v-for="flag in ['retired', 'dead'] as const"
      :key="flag"
      :model-value="character[flag]"
      @update:model-value="editCharacter(character, { [flag]: $event })"
    >
      {{ capitalised(flag) }}
    </CheckField>
    <button class="button end" @click="campaign.run('character.remove', { id: character.id })">
      Remove from the campaign
    </button>
  </div>
</template>
