<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { Area, AreaBand } from '#game/adventures/area-schema'
import { useCampaign } from '../../stores/campaign'
import { useBandCreature } from '../band-creature'

const SpecialFoe = defineAsyncComponent(() => import('./SpecialFoe.vue'))

const props = defineProps<{ area: Area; band: AreaBand }>()
const campaign = useCampaign()
const { special, creature } = useBandCreature(props)
const open = ref(false)

async function makeSpecial(): Promise<void> {
  open.value = await campaign.run('adventure.copyCreature', { areaId: props.area.id, id: props.band.id })
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <span class="name grow">{{ creature?.name ?? 'Missing creature' }}</span>
      <button v-if="special" class="button" :aria-expanded="open" @click="open = !open">
        {{ open ? 'Close' : 'Edit' }} this special foe
      </button>
      <button v-else class="button" title="A copy for this adventure alone, which you can change" @click="makeSpecial">
        Make it special
      </button>
    </div>
    <SpecialFoe v-if="special && open" :adventure-id="area.adventureId" :creature="special" />
  </div>
</template>

<style scoped>
.stack {
  grid-column: 1 / -1;
}
</style>
