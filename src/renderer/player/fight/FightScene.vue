<script setup lang="ts">
import { computed } from 'vue'
import type { FightView } from '#game/player-view/view'
import { planGroups } from '../layout/groups'
import { planParty } from '../layout/party'
import { BODY_HEIGHT, em } from '../layout/screen'
import SceneHeader from '../SceneHeader.vue'
import GroupBlocks from './GroupBlocks.vue'
import GroupLines from './GroupLines.vue'
import PartyCaption from './PartyCaption.vue'
import PartyCards from './PartyCards.vue'

const SIDE_TURNS = { foes: 'Foes’ turn: defend!', allies: 'Allies’ turn' }

const { view } = defineProps<{ view: FightView }>()

const party = computed(() => planParty(view.characters))
const field = computed(() => planGroups(view.groups, BODY_HEIGHT - party.value.height))

const needsWoundKey = computed(() => {
  const plan = field.value
  const bands = plan.kind === 'lines' ? plan.bands : plan.shelves.flat().map(({ band }) => band)
  return !plan.tile.worded && bands.some(({ wounded, lettered }) => wounded && lettered.length)
})
</script>

<template>
  <SceneHeader :heading="view.heading" :time="view.time">
    <div v-if="view.sideActing" class="tv-side" :data-side="view.sideActing">{{ SIDE_TURNS[view.sideActing] }}</div>
  </SceneHeader>
  <div class="tv-field">
    <GroupBlocks v-if="field.kind === 'blocks'" :plan="field" />
    <GroupLines v-else :plan="field" />
  </div>
  <template v-if="view.characters.length">
    <PartyCaption :view :off-screen="party.offScreen" :needs-wound-key :style="{ minWidth: em(party.width) }" />
    <PartyCards :plan="party" />
  </template>
</template>

<style scoped>
.tv-field {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  contain: strict;
}
.tv-side {
  padding: 0.1em 1em;
  border-radius: 1em;
  background: var(--hurt);
  color: var(--on-gold);
  font-size: 1.5em;
  font-weight: 700;
}
.tv-side[data-side='allies'] {
  background: var(--well);
}
</style>
