<script setup lang="ts">
import { computed } from 'vue'
import type { FightView } from '#game/player-view/view'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import GroupMembers from '../fight/GroupMembers.vue'
import GroupTally from '../fight/GroupTally.vue'
import PartyCaption from '../fight/PartyCaption.vue'
import SideBanner from '../fight/SideBanner.vue'
import { planList, showsWounds } from '../layout/groups'
import HandheldHeader from './HandheldHeader.vue'
import HandheldParty from './HandheldParty.vue'

/** Its rows wrap wherever the phone ends, not at a planned width. */
const FLOWING = { width: 'auto', height: 'auto', flexWrap: 'wrap', rowGap: '0.2em' } as const

const { view } = defineProps<{ view: FightView }>()

const list = computed(() => planList(view.groups))
</script>

<template>
  <HandheldHeader :heading="view.heading" :aside="view.time" />
  <SideBanner v-if="view.sideActing" class="hand-side" :side="view.sideActing" />
  <div class="hand-groups">
    <div v-for="band in list.bands" :key="band.key" class="hand-group" :class="{ 'hand-dim': !band.standing }">
      <CreatureEmblem class="hand-emblem" :name="band.emblem" />
      <div>
        <h2>{{ band.name }}</h2>
        <GroupTally :band />
        <GroupMembers :band :tile="list.tile" :columns="1" :count-size="1" :style="FLOWING" />
      </div>
    </div>
  </div>
  <template v-if="view.characters.length">
    <PartyCaption :view :off-screen="0" :needs-wound-key="showsWounds(list.bands)" :style="FLOWING" />
    <HandheldParty :characters="view.characters" />
  </template>
</template>

<style scoped>
.hand-side {
  text-align: center;
}
.hand-groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(15em, 1fr));
  gap: 0.75em;
}
.hand-group {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.6em;
}
.hand-emblem {
  font-size: 3em;
}
</style>
