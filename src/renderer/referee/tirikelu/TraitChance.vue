<script setup lang="ts">
import { ref } from 'vue'
import { dayOf } from '#game/core/time'
import type { Chance, Trait } from '#game/library/tirikelu/schema'
import { describeChance } from '#game/library/tirikelu/traits'
import { nextRollAt } from '#game/tirikelu/calendar'
import NumberField from '../../ui/NumberField.vue'
import RollField from '../party/RollField.vue'
import { useCampaign } from '../stores/campaign'

const { id, trait, chance } = defineProps<{ id: string; trait: Trait; chance: Chance }>()
const campaign = useCampaign()
const percent = ref(chance.percent)
const roll = (faces?: number[]) =>
  campaign.run('tirikelu.chance', { id, traitId: trait.id, percent: percent.value }, faces)
</script>

<template>
  <div class="wrap" role="group" :aria-label="`Chance of ${trait.name}`">
    <span class="chip gold">
      {{ describeChance(chance) }}, next on day {{ dayOf(nextRollAt(campaign.state, chance.every)) }}
    </span>
    <NumberField class="end" :value="percent" label="Chance in 100" :min="1" :max="100" @commit="percent = $event" />%
    <RollField :label="trait.name" dice="d100" @roll="roll">Roll now</RollField>
  </div>
</template>

<style scoped>
.wrap {
  margin-top: 4px;
}
</style>
