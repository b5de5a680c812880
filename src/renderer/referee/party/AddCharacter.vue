<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useCampaign } from '../stores/campaign'
import CharacterBuilder from './builder/CharacterBuilder.vue'
import CharacterForm from './CharacterForm.vue'
import RosterList from './RosterList.vue'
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
else if (campaign.state.tirikelu.draft) party.way = 'tirikelu'
</script>

<template>
  <div class="pane">
    <div class="wrap" role="group" aria-label="Ways to add a character">
      <ChoiceButtons v-model="party.way" :labels="WAYS" />
      <button class="button end" @click="party.welcome('sheet', () => campaign.run('character.random', {}))">
        <Dices /> Roll a whole character
      </button>
      <button
        v-if="party.roster.length"
        class="icon-button"
        aria-label="Back to the party"
        title="Back to the party"
        @click="party.open('sheet')"
      >
        <X />
      </button>
    </div>
    <div v-if="party.way === 'quick'" class="split with-roster">
      <RosterList />
      <CharacterForm />
    </div>
    <CharacterBuilder v-else-if="party.way === 'builder'" />
    <TirikeluBuilder v-else />
  </div>
</template>
