<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { rollEncounter } from '../encounter/roll'
import { CHORD } from '../shell/keyboard'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import AddFoesMenu from './AddFoesMenu.vue'
import CharacterRow from './CharacterRow.vue'
import ParkedFights from './ParkedFights.vue'
import RowsHeading from './RowsHeading.vue'

const campaign = useCampaign()
const screen = useScreen()
</script>

<template>
  <header>
    <h1>All quiet</h1>
    <span class="end" />
    <AddFoesMenu />
    <button
      class="button"
      :class="{ primary: campaign.party.length }"
      @click="rollEncounter({ screen, run: campaign.run })"
    >
      <Dices /> Roll an encounter <kbd aria-hidden="true">{{ CHORD }}+E</kbd>
    </button>
  </header>
  <div class="stack scrolls grow">
    <RowsHeading v-if="campaign.party.length"><h2 class="caption grow">The party</h2></RowsHeading>
    <CharacterRow v-for="character in campaign.party" :key="character.id" :character />
    <ParkedFights />
    <div class="empty dim">
      <template v-if="campaign.party.length">
        <p>Roll an encounter, or type a number and a creature, as in <kbd>6 mrur</kbd>, to start a fight.</p>
        <p>Click anyone to hurt, heal or afflict them.</p>
      </template>
      <template v-else>
        <p>Nobody is at the table yet.</p>
        <button class="button primary" @click="screen.pane = 'party'"><Plus /> Add the characters</button>
      </template>
    </div>
  </div>
</template>
