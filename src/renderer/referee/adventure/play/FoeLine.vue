<script setup lang="ts">
import { computed } from 'vue'
import { describeHd } from '#game/library/stats'
import CreatureEmblem from '../../../ui/CreatureEmblem.vue'
import { describePenalty } from '../../encounter/penalty'
import { useCampaign } from '../../stores/campaign'

const { hd } = defineProps<{ emblem: string; hd: number[]; hp: (string | number)[]; dormantUntil?: string }>()
const campaign = useCampaign()
const penalty = computed(() => describePenalty(campaign.state, Math.max(...hd)))
</script>

<template>
  <div class="line">
    <CreatureEmblem :name="emblem" :class="dormantUntil ? 'secret' : 'hurt'" />
    <div class="grow">
      <p>
        <b><slot /></b>
        <span class="dim"> · {{ describeHd({ hd }) }} HD</span>
        <span v-if="penalty" class="chip hurt">{{ penalty }}</span>
        <slot name="chips" />
      </p>
      <p v-if="hp.length" class="dim small">HP {{ hp.join(', ') }}</p>
      <p v-if="dormantUntil" class="secret small">Dormant until: {{ dormantUntil }}</p>
    </div>
  </div>
</template>

<style scoped>
.emblem {
  font-size: 28px;
}
</style>
