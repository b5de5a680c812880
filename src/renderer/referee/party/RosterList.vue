<script setup lang="ts">
import { Handshake } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Character } from '#game/characters/schema'
import { holdsSeat } from '#game/characters/seats'
import { useCampaign } from '../stores/campaign'
import RosterItem from './RosterItem.vue'
import { useParty } from './store'

const { current } = defineProps<{ current?: Character }>()
const campaign = useCampaign()
const party = useParty()
const gone = computed(() => party.roster.filter((each) => !holdsSeat(each)))
const active = computed(() => party.roster.filter(holdsSeat))

// Years of them are drawn only when asked for.
const unfolded = ref(false)
watch(
  () => current && gone.value.includes(current),
  (among) => (unfolded.value = !!among),
  { immediate: true },
)

const list = useTemplateRef('list')
watch([() => current?.id, list], () => list.value?.querySelector('.current')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div class="stack roster">
    <div ref="list" class="stack scrolls">
      <ul class="stack" aria-label="Characters">
        <RosterItem v-for="character in active" :key="character.id" :character :current="character === current" />
        <li v-if="!party.roster.length" class="dim">
          Copy each player’s character from their sheet, or make new ones here.
        </li>
      </ul>
      <details v-if="gone.length" :open="unfolded" @toggle="unfolded = ($event.target as HTMLDetailsElement).open">
        <summary class="dim">Retired and dead ({{ gone.length }})</summary>
        <ul v-if="unfolded" class="stack" aria-label="Retired and dead">
          <RosterItem v-for="character in gone" :key="character.id" :character :current="character === current" />
        </ul>
      </details>
    </div>
    <button class="menu-item" :aria-current="party.page === 'followers'" @click="party.open('followers')">
      <Handshake /> Hirelings and allies
      <span class="dim end">{{ Object.keys(campaign.state.followers).length || '' }}</span>
    </button>
  </div>
</template>

<style scoped>
.roster {
  contain: size layout;
}
.stack {
  gap: 6px;
}
summary {
  padding: 2px 8px 8px;
  outline-offset: -2px;
  cursor: pointer;
}
@container (max-width: 700px) {
  .menu-item {
    font-size: 12px;
  }
}
</style>
