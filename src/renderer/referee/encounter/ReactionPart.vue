<script setup lang="ts">
import { temperOf } from '#game/encounters/card'
import type { Encounter } from '#game/encounters/schema'
import { numbersIn } from '../../ui/options'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import CardPart from './CardPart.vue'

defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()

function retype(text: string): Promise<boolean> {
  const faces = /^[\d\s]+$/.test(text) && numbersIn(text)
  return faces
    ? campaign.run('encounter.edit', { rerollReaction: true }, faces)
    : campaign.run('encounter.edit', { reaction: text })
}
</script>

<template>
  <CardPart
    label="Reaction"
    :part="encounter.reaction"
    @lock="campaign.run('encounter.lock', { part: 'reaction', locked: $event })"
    @reroll="campaign.run('encounter.edit', { rerollReaction: true })"
  >
    <TextField
      :value="encounter.reaction.value"
      label="Reaction"
      title="Type anything, or the d8 you rolled"
      :lines="2"
      maxlength="120"
      required
      @commit="retype"
      @keydown.enter.prevent="($event.target as HTMLElement).blur()"
    />
    <p v-if="temperOf(encounter)" class="gold small">Its nature comes first. {{ temperOf(encounter) }}</p>
  </CardPart>
</template>

<style scoped>
textarea {
  padding-block: 2px;
  resize: none;
}
</style>
