<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { useCampaign } from '../stores/campaign'
import CharacterBuilder from './builder/CharacterBuilder.vue'
import CharacterForm from './CharacterForm.vue'
import { useParty, type Way } from './store'

const TirikeluBuilder = defineAsyncComponent(() => import('../tirikelu/TirikeluBuilder.vue'))
const WAYS: Record<Way, string> = {
  quick: 'Copy from paper',
  builder: 'Build step by step',
  tirikelu: 'Freaks and Favours',
}

const campaign = useCampaign()
const party = useParty()
if (campaign.state.draft) party.way = 'builder'
</script>

<template>
  <div class="pane">
    <div class="wrap" role="group" aria-label="Ways to add a character">
      <button
        v-for="(label, way) in WAYS"
        :key="way"
        class="button"
        :aria-pressed="party.way === way"
        @click="party.way = way"
      >
        {{ label }}
      </button>
      <button class="button end" @click="party.welcome('sheet', () => campaign.run('character.random', {}))">
        <Dices /> Roll a whole character
      </button>
      <button
        v-if="Object.keys(campaign.state.characters).length"
        class="icon-button"
        aria-label="Back to the party"
        title="Back to the party"
        @click="party.open('sheet')"
      >
        <X />
      </button>
    </div>
    <CharacterForm v-if="party.way === 'quick'" class="grow" @done="party.open('sheet')" />
    <CharacterBuilder v-else-if="party.way === 'builder'" />
    <TirikeluBuilder v-else class="grow" @done="party.open('sheet', $event)" />
  </div>
</template>
