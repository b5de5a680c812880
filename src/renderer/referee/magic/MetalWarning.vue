<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { metalOn } from '#game/magic/metal'
import { useCampaign } from '../stores/campaign'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const metal = computed(() => metalOn(character))
</script>

<template>
  <div v-if="metal" class="wrap" role="note">
    <span class="hurt">Metal: with {{ metal }}, any spell fails and burns for 3d6.</span>
    <button
      v-for="{ id, name } in campaign.party.filter((each) => each.id !== character.id)"
      :key="id"
      type="button"
      class="button"
      @click="campaign.run('magic.handOverMetal', { characterId: character.id, toId: id })"
    >
      Hand to {{ name }}
    </button>
  </div>
</template>
