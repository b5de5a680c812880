<script setup lang="ts">
import { computed } from 'vue'
import type { FightView } from '#game/player-view/view'
import { planGroups, showsWounds } from '../layout/groups'
import { planParty } from '../layout/party'
import { BODY_HEIGHT, em } from '../layout/screen'
import SceneHeader from '../SceneHeader.vue'
import GroupBlocks from './GroupBlocks.vue'
import GroupLines from './GroupLines.vue'
import PartyCaption from './PartyCaption.vue'
import PartyCards from './PartyCards.vue'
import SideBanner from './SideBanner.vue'

const { view } = defineProps<{ view: FightView }>()

const party = computed(() => planParty(view.characters))
const field = computed(() => planGroups(view.groups, BODY_HEIGHT - party.value.height))

const needsWoundKey = computed(() => {
  const plan = field.value
  const bands = plan.kind === 'lines' ? plan.bands : plan.shelves.flat().map(({ band }) => band)
  return !plan.tile.worded && showsWounds(bands)
})
</script>

<template>
  <SceneHeader :heading="view.heading" :time="view.time">
    <SideBanner v-if="view.sideActing" :side="view.sideActing" />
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
</style>
