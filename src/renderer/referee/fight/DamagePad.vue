<script setup lang="ts">
import { ref } from 'vue'
import { HARM_NAMES, type Harm } from '#game/core/terms'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

const MODES = { hurt: 'Damage', critical: 'Critical', heal: 'Heal' } as const
const SOURCES = labelOptions({
  presumed: 'by whoever acts',
  ...HARM_NAMES,
  plain: 'nothing special',
  direct: 'past armour',
})
const campaign = useCampaign()
const screen = useScreen()
const mode = ref<keyof typeof MODES>('hurt')
const source = ref<Harm | 'presumed' | 'plain' | 'direct'>('presumed')
const typed = ref('')

async function apply(amount: number | string): Promise<void> {
  const targets = screen.selection
  const kind = source.value
  const harms = kind === 'presumed' ? undefined : kind === 'plain' || kind === 'direct' ? [] : [kind]
  const done =
    mode.value === 'heal'
      ? campaign.run('body.heal', { targets, amount })
      : campaign.run('body.hurt', {
          targets,
          amount,
          harms,
          critical: mode.value === 'critical',
          ignoresArmour: kind === 'direct',
        })
  if (await done) screen.picked = []
}
</script>

<template>
  <form class="wrap" @submit.prevent="apply(typed)">
    <ChoiceButtons v-model="mode" :labels="MODES" />
    <span class="gap" />
    <button
      v-for="amount in 12"
      :key="amount"
      type="button"
      class="button amount"
      :class="mode === 'heal' ? 'well' : 'hurt'"
      @click="apply(amount)"
    >
      {{ amount }}
    </button>
    <input v-model="typed" required placeholder="15 or 2d6" aria-label="Another amount, or dice" />
    <SelectField v-if="mode !== 'heal'" v-model="source" label="Kind of damage" :options="SOURCES" />
  </form>
</template>

<style scoped>
form {
  gap: 4px;
}
input {
  width: 80px;
}
.gap {
  width: 4px;
}
.amount {
  width: 30px;
  padding: 0;
  font-weight: 700;
}
@container (max-width: 700px) {
  .amount {
    width: 25px;
  }
}
</style>
