<script setup lang="ts">
import { Handshake } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { useCampaign } from '../stores/campaign'
import RosterItem from './RosterItem.vue'
import { useParty } from './store'

const { roster, current } = defineProps<{ roster: Character[]; current?: Character }>()
const campaign = useCampaign()
const party = useParty()
const gone = computed(() => roster.filter(({ dead, retired }) => dead || retired))
const active = computed(() => roster.filter(({ dead, retired }) => !dead && !retired))
</script>

<template>
  <div class="stack scrolls">
    <ul class="stack" aria-label="Characters">
      <RosterItem v-for="character in active" :key="character.id" :character :current="character === current" />
      <li v-if="!roster.length" class="dim">Copy each player’s character from their sheet, or make new ones here.</li>
    </ul>
    <button class="menu-item" :aria-current="party.page === 'followers'" @click="party.open('followers')">
      <Handshake /> Hirelings and allies
      <span class="dim end">{{ Object.keys(campaign.state.followers).length || '' }}</span>
    </button>
    <details v-if="gone.length" :open="!!current && gone.includes(current)">
      <summary class="dim">Retired and dead ({{ gone.length }})</summary>
      <ul class="stack" aria-label="Retired and dead">
        <RosterItem v-for="character in gone" :key="character.id" :character :current="character === current" />
      </ul>
    </details>
  </div>
</template>

<style scoped>
summary {
  padding: 2px 8px 8px;
  cursor: pointer;
}
</style>
