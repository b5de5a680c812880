<script setup lang="ts">
import { Dices, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { describeLoot, isByDice, lootInReach } from '#game/adventures/loot'
import WhoMenu from '../../party/WhoMenu.vue'
import { useCampaign } from '../../stores/campaign'
import { useByHand } from './by-hand'
import HiddenChip from './HiddenChip.vue'
import MarkBox from './MarkBox.vue'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const byHand = useByHand()
const visit = computed(() => visitOf(campaign.state, area))
const inReach = computed(() => lootInReach(campaign.state, area))
const give = (characterId?: string, id?: string) => byHand.run('area.giveLoot', { areaId: area.id, id, characterId })
</script>

<template>
  <section aria-label="Loot">
    <header class="row">
      <h3 class="caption grow">Loot</h3>
      <WhoMenu
        v-if="inReach.length > 1"
        label="Take what is in reach"
        about="loot"
        :everyone="inReach.some(({ coin }) => coin) ? 'Only share the coins' : undefined"
        @pick="give"
      >
        <p class="dim small">Coins are shared. Who carries the rest?</p>
      </WhoMenu>
    </header>
    <div v-for="loot in area.loot" :key="loot.id" class="line" role="group" :aria-label="loot.name">
      <div class="grow">
        <p :class="{ dim: visit.marks[loot.id] }">
          {{ describeLoot(loot, visit.hauls[loot.id]) }}<HiddenChip v-if="!visit.marks[loot.id]" :area :entry="loot" />
        </p>
        <p v-if="loot.note" class="dim small">{{ loot.note }}</p>
        <p v-if="loot.warning && !visit.marks[loot.id]" class="row hurt small"><TriangleAlert /> {{ loot.warning }}</p>
      </div>
      <template v-if="!visit.marks[loot.id]">
        <button
          v-if="isByDice(loot)"
          class="button"
          @click="byHand.run('area.rollLoot', { areaId: area.id, id: loot.id })"
        >
          <Dices /> {{ visit.hauls[loot.id] ? 'Reroll' : 'Roll' }}
        </button>
        <WhoMenu
          label="Give"
          :about="loot.name"
          :everyone="loot.coin && 'Share among the party'"
          @pick="give($event, loot.id)"
        />
      </template>
      <MarkBox :id="loot.id" :area mark="taken" />
    </div>
  </section>
</template>
