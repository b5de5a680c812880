<script setup lang="ts">
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import FittedName from '../FittedName.vue'
import { BLOCK_GAP, headingHeight, type Band, type BlocksPlan } from '../layout/groups'
import { em } from '../layout/screen'
import GroupMembers from './GroupMembers.vue'
import GroupTally from './GroupTally.vue'

const { plan } = defineProps<{ plan: BlocksPlan }>()

/** The heading carries the emblem when the members do not. */
const emblemWidth = ({ lettered }: Band): number => (plan.tile.emblemSize && lettered.length ? 0 : 1.3 * plan.nameSize)
</script>

<template>
  <div
    v-for="(shelf, index) in plan.shelves"
    :key="index"
    class="tv-shelf"
    :style="{ gap: em(BLOCK_GAP.across), marginBlock: em(BLOCK_GAP.down / 2) }"
  >
    <div
      v-for="{ band, width, columns } in shelf"
      :key="band.key"
      class="tv-group"
      :class="{ 'tv-allied': band.ally, 'tv-beaten': !band.standing }"
      :style="{ width: em(width) }"
    >
      <div :style="{ height: em(headingHeight(plan)) }">
        <div class="tv-group-name" :style="{ height: em(1.2 * plan.nameSize), gap: em(0.3 * plan.nameSize) }">
          <CreatureEmblem v-if="emblemWidth(band)" :name="band.emblem" :style="{ fontSize: em(plan.nameSize) }" />
          <FittedName
            :text="band.name"
            :width="width - emblemWidth(band)"
            :height="1.2 * plan.nameSize"
            :largest="plan.nameSize"
          />
        </div>
        <GroupTally :band :style="{ fontSize: em(plan.tallySize) }" />
      </div>
      <GroupMembers :band :tile="plan.tile" :columns :count-size="plan.tallySize" centred />
    </div>
  </div>
</template>

<style scoped>
.tv-shelf,
.tv-group-name {
  display: flex;
  justify-content: center;
}
.tv-group {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  text-align: center;
}
.tv-group-name {
  align-items: center;
}
.tv-allied {
  color: var(--well);
}
.tv-beaten {
  color: var(--dim);
}
</style>
