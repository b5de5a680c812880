<script lang="ts">
import { Plus } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { GUEST } from '#game/characters/party'
import { lazy } from '../shell/lazy'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import AddCharacter from './AddCharacter.vue'
import AwardMenu from './AwardMenu.vue'
import BuilderDone from './builder/BuilderDone.vue'
import CharacterSheet from './CharacterSheet.vue'
import FollowerList from './FollowerList.vue'
import LevelUp from './LevelUp.vue'
import LootMenu from './LootMenu.vue'
import RosterList from './RosterList.vue'
import SaveMenu from './SaveMenu.vue'
import SearchMenu from './SearchMenu.vue'
import { useParty } from './store'

const TirikeluSheet = lazy(() => import('../tirikelu/TirikeluSheet.vue'))
</script>

<script setup lang="ts">
const PAGES = { sheet: CharacterSheet, made: BuilderDone, level: LevelUp }

const campaign = useCampaign()
const screen = useScreen()
const party = useParty()

// The form must stay for the second character once the first is in.
if (!party.roster.length && party.page !== 'followers') party.page = 'add'

const shown = computed(() => {
  const character = campaign.state.characters[screen.characterId ?? ''] ?? campaign.party[0] ?? party.roster[0]
  if (!character || party.page === 'add' || party.page === 'followers') return undefined
  // Undo can take away the character whom a page was about.
  const page = character.id === screen.characterId ? party.page : 'sheet'
  return { character, page: character.class === GUEST.id ? TirikeluSheet : PAGES[page] }
})
// The sheet stays on show when its character dies, leaves or changes seats.
watchEffect(() => shown.value && (screen.characterId = shown.value.character.id))
const adding = computed(() => !shown.value && party.page !== 'followers')
</script>

<template>
  <section class="pane" aria-label="Party">
    <header>
      <h1>Party</h1>
      <span class="end" />
      <template v-if="campaign.party.length">
        <SearchMenu />
        <SaveMenu />
        <LootMenu />
        <AwardMenu />
      </template>
      <button class="button" :class="{ primary: !adding }" @click="party.open('add')"><Plus /> Add a character</button>
    </header>
    <AddCharacter v-if="adding" />
    <div v-else class="split with-roster">
      <RosterList :current="shown?.character" />
      <component :is="shown.page" v-if="shown" :key="shown.character.id" :character="shown.character" />
      <FollowerList v-else />
    </div>
  </section>
</template>

<style scoped>
:deep(.with-roster) {
  grid-template-columns: clamp(132px, 23%, 280px) minmax(0, 1fr);
}
@container (max-width: 700px) {
  header :deep(.button svg) {
    display: none;
  }
  :deep(.with-roster) {
    gap: 8px;
  }
}
</style>
