<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { bySeat, GUEST } from '#game/characters/party'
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

const TirikeluSheet = defineAsyncComponent(() => import('../tirikelu/TirikeluSheet.vue'))
const PAGES = { sheet: CharacterSheet, made: BuilderDone, level: LevelUp }

const campaign = useCampaign()
const screen = useScreen()
const party = useParty()
const roster = computed(() => Object.values(campaign.state.characters).sort(bySeat))
// The form must stay for the second character once the first is in.
if (!roster.value.length && party.page !== 'followers') party.page = 'add'

const shown = computed(() => {
  const character = campaign.state.characters[screen.characterId ?? ''] ?? campaign.party[0] ?? roster.value[0]
  if (!character || party.page === 'add' || party.page === 'followers') return undefined
  // Undo can take away the character whom a page was about.
  const page = character.id === screen.characterId ? party.page : 'sheet'
  return { character, page: character.class === GUEST.id ? TirikeluSheet : PAGES[page] }
})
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
      <button class="button primary" @click="party.open('add')"><Plus /> Add a character</button>
    </header>
    <div class="split" :class="{ adding: !shown && party.page !== 'followers' }">
      <RosterList class="roster" :roster :current="shown?.character" />
      <component :is="shown.page" v-if="shown" :key="shown.character.id" :character="shown.character" />
      <FollowerList v-else-if="party.page === 'followers'" />
      <AddCharacter v-else />
    </div>
  </section>
</template>

<style scoped>
.split {
  --list: 1.55fr;
}
@container (max-width: 700px) {
  header :deep(.button svg) {
    display: none;
  }
  /* The builders need the whole width. */
  .adding {
    grid-template-columns: minmax(0, 1fr);
  }
  .adding .roster {
    display: none;
  }
}
</style>
