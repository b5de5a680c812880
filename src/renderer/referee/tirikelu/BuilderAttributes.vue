<script setup lang="ts">
import { computed } from 'vue'
import { STATS } from '#game/library/tirikelu/terms'
import { REROLL_COST, ROLLING_COST } from '#game/tirikelu/limits'
import type { Draft } from '#game/tirikelu/schema'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'
import BuilderScore from './BuilderScore.vue'

const METHODS: Record<Draft['method'], string> = { bought: 'Buy', rolled: 'Roll', typed: 'Type dice rolled by hand' }

const campaign = useCampaign()
const builder = useBuilder()
const prices = computed(() => campaign.state.tirikelu.prices)

function choose(method: Draft['method']): void {
  if (method !== builder.draft.method) void campaign.run('tirikelu.method', { method })
}
</script>

<template>
  <div>
    <div class="wrap" role="group" aria-label="How attributes are found">
      <ChoiceButtons :model-value="builder.draft.method" :labels="METHODS" @update:model-value="choose" />
    </div>
    <p v-if="builder.draft.method === 'bought'" class="dim small">
      A step above 11 costs {{ prices.stepUp }}, and a step below gives {{ prices.stepDown }}.
      <span class="chip gold" title="The article’s prices are lost. Change ours in Settings.">Assumed</span>
    </p>
    <p v-else class="dim small">
      Rolling costs {{ ROLLING_COST }} points. Two attributes can be rerolled for {{ REROLL_COST }} each, and the new
      roll stands.
    </p>
    <table aria-label="Attributes">
      <tbody>
        <BuilderScore v-for="stat in STATS" :key="stat" :stat />
        <BuilderScore stat="height" />
        <BuilderScore stat="build" />
      </tbody>
    </table>
  </div>
</template>
