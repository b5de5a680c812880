<script setup lang="ts">
import { computed } from 'vue'
import type { Area, AreaBand } from '#game/adventures/area-schema'
import { describeHd } from '#game/library/stats'
import { UNKNOWN_EMBLEM } from '#game/library/terms'
import CreatureEmblem from '../../../ui/CreatureEmblem.vue'
import { describePenalty } from '../../encounter/penalty'
import LiveText from '../../shell/LiveText.vue'
import { useCampaign } from '../../stores/campaign'
import { useBandCreature } from '../band-creature'

const props = defineProps<{ area: Area; band: AreaBand }>()
const campaign = useCampaign()
const { special, creature } = useBandCreature(props)
const hd = computed(() => (props.band.hd ? [props.band.hd] : (creature.value?.hd ?? [1])))
const penalty = computed(() => describePenalty(campaign.state, Math.max(...hd.value)))
</script>

<template>
  <div class="entry">
    <CreatureEmblem :name="creature?.emblem ?? UNKNOWN_EMBLEM" :class="band.wakesWhen ? 'secret' : 'hurt'" />
    <div class="grow">
      <p>
        <b>{{ band.count }} <LiveText :text="creature?.name ?? 'Missing creature'" /> {{ band.label }}</b>
        <span class="dim"> · {{ describeHd({ hd }) }} HD</span>
        <span v-if="penalty" class="chip hurt">{{ penalty }}</span>
        <span v-for="{ name, text } in special?.abilities" :key="name" class="chip" :title="text">{{ name }}</span>
      </p>
      <p v-if="band.hp.length" class="dim small">HP {{ band.hp.join(', ') }}</p>
      <p v-if="band.wakesWhen" class="secret small">Dormant until: {{ band.wakesWhen }}</p>
    </div>
  </div>
</template>

<style scoped>
.emblem {
  font-size: 28px;
}
</style>
