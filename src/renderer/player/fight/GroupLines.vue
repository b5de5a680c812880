<script setup lang="ts">
import { plural } from '#game/core/text'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import FittedName from '../FittedName.vue'
import type { LinesPlan } from '../layout/groups'
import { em, sum } from '../layout/screen'
import GroupMembers from './GroupMembers.vue'
import GroupTally from './GroupTally.vue'

const NAME_WIDTH = 17

defineProps<{ plan: LinesPlan }>()
</script>

<template>
  <div
    v-for="band in plan.bands"
    :key="band.key"
    class="tv-group"
    :style="{ color: band.standing ? (band.ally ? 'var(--well)' : undefined) : 'var(--dim)' }"
  >
    <div class="tv-group-name" :style="{ height: em(plan.tile.height) }">
      <CreatureEmblem class="tv-badge" :name="band.emblem" />
      <FittedName :text="band.name" :width="NAME_WIDTH" :height="plan.tile.height" :largest="1.35" />
    </div>
    <GroupMembers :band :tile="plan.tile" :columns="plan.columns" :count-size="1" />
    <GroupTally class="tv-line-tally" :band />
  </div>
  <div v-if="plan.rest.length" class="tv-rest">
    And {{ plural(plan.rest.length, 'more group') }}, with {{ sum(plan.rest.map(({ standing }) => standing)) }} standing
  </div>
</template>

<style scoped>
.tv-group {
  display: grid;
  grid-template-columns: minmax(0, 19em) auto max-content;
  gap: 0.3em;
  align-items: start;
  line-height: 1.6;
}
.tv-group:nth-child(odd) {
  border-radius: 0.3em;
  background: #ffffff09;
}
.tv-group-name {
  display: flex;
  gap: 0.4em;
  align-items: center;
}
.tv-badge {
  font-size: 1.4em;
}
.tv-line-tally {
  padding-right: 0.3em;
}
.tv-rest {
  color: var(--dim);
  line-height: 1.6;
  text-align: center;
}
</style>
