<script setup lang="ts">
import { Plus, Search } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { bySeat } from '#game/characters/party'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import CharacterForm from './CharacterForm.vue'
import CharacterSheet from './CharacterSheet.vue'
import RosterItem from './RosterItem.vue'
import SaveMenu from './SaveMenu.vue'

const campaign = useCampaign()
const screen = useScreen()
const roster = computed(() =>
  Object.values(campaign.state.characters).sort((a, b) => Number(!!a.dead) - Number(!!b.dead) || bySeat(a, b)),
)
const adding = ref(!roster.value.length)
const current = computed(() =>
  adding.value ? undefined : (campaign.state.characters[screen.characterId ?? ''] ?? roster.value[0]),
)
watch(
  () => screen.characterId,
  () => (adding.value = false),
)
</script>

<template>
  <section class="pane" aria-label="Party">
    <header>
      <h1>Party</h1>
      <span class="end" />
      <button
        class="button"
        title="INT at Disadvantage for everyone, rolled in secret"
        @click="campaign.run('party.search', {})"
      >
        <Search /> Secret Search
      </button>
      <button
        class="button"
        title="PSY at Disadvantage for everyone, rolled in secret"
        @click="campaign.run('party.search', { passive: true })"
      >
        Secret Find
      </button>
      <SaveMenu />
      <button class="button primary" @click="adding = true"><Plus /> Add a character</button>
    </header>
    <div class="split">
      <ul class="stack scrolls" aria-label="Characters">
        <RosterItem
          v-for="character in roster"
          :key="character.id"
          :character
          :current="character === current"
          @pick="((screen.characterId = character.id), (adding = false))"
        />
        <li v-if="!roster.length" class="dim">
          Copy each player’s character from their sheet. It takes under a minute.
        </li>
      </ul>
      <CharacterSheet v-if="current" :key="current.id" :character="current" />
      <CharacterForm v-else @done="adding = false" />
    </div>
  </section>
</template>

<style scoped>
.split {
  --list: 1.55fr;
}
</style>
