<script setup lang="ts">
import { computed } from 'vue'
import { DEFAULT_PRICES, MAX_SCORE } from '#game/tirikelu/limits'
import type { Prices } from '#game/tirikelu/schema'
import NumberField from '../../ui/NumberField.vue'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import SkillList from './SkillList.vue'

const PRICES: Record<keyof Prices, { label: string; min?: number; max?: number; stated?: true }> = {
  points: { label: 'Points to start with', max: 99, stated: true },
  stepUp: { label: 'Cost of a step above 11', min: 1 },
  stepDown: { label: 'Gain for a step below 11' },
  lowest: { label: 'Lowest score', min: 1, max: 11 },
  highest: { label: 'Highest score', min: 11, max: MAX_SCORE },
  sizeRefund: { label: 'Rolled Dwarf or Gaunt: gain per Size lost' },
  comelinessRefund: { label: 'And per Comeliness lost' },
}
const INTELLIGENCE = labelOptions({ reasoning: 'Reasoning', cleverness: 'Cleverness', mean: 'The mean of both' })

const campaign = useCampaign()
const settings = computed(() => campaign.state.tirikelu)
const packages = computed(() =>
  Object.values(campaign.book.tirikelu.traits).flatMap(({ name, package: id }) =>
    id ? { id, name, skills: settings.value.packages[id] ?? [] } : [],
  ),
)
</script>

<template>
  <section class="card stack" aria-label="Freaks and Favours prices">
    <h2>Freaks and Favours prices</h2>
    <p class="dim small">Our copy of the article has lost its price table. If you have it, correct these.</p>
    <label v-for="({ label, min, max = 20, stated }, key) in PRICES" :key class="row">
      <NumberField
        :value="settings.prices[key]"
        :label
        :min
        :max
        @commit="campaign.run('tirikelu.settings', { prices: { [key]: $event } })"
      />
      <span class="grow">{{ label }}</span>
      <span v-if="!stated && settings.prices[key] === DEFAULT_PRICES[key]" class="chip gold">Assumed</span>
    </label>
    <label class="row">
      “Intelligence” means
      <SelectField
        :model-value="settings.intelligence"
        label="Intelligence means"
        :options="INTELLIGENCE"
        @update:model-value="campaign.run('tirikelu.settings', { intelligence: $event })"
      />
    </label>
  </section>
  <section class="card stack" aria-label="Freaks and Favours skill packages">
    <h2>Freaks and Favours skill packages</h2>
    <p class="dim small">These four lists are lost too. Enter each once, and everyone with the trait has its skills.</p>
    <template v-for="{ id, name, skills } in packages" :key="id">
      <h3 class="row">
        <span class="caption">{{ name }}</span> <span v-if="!skills.length" class="chip gold">Missing</span>
      </h3>
      <SkillList :skills :label="name" @change="campaign.run('tirikelu.settings', { packages: { [id]: $event } })" />
    </template>
  </section>
</template>

<style scoped>
h3 {
  margin-bottom: -6px;
  font-weight: 400;
}
input {
  flex: none;
}
</style>
