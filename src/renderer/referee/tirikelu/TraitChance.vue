<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import { dayOf } from '#game/core/time'
import type { Chance, Trait } from '#game/library/tirikelu/schema'
import { describeChance } from '#game/library/tirikelu/traits'
import { nextRollAt } from '#game/tirikelu/calendar'
import NumberField from '../../ui/NumberField.vue'
import { numbersIn } from '../../ui/options'
import { useCampaign } from '../stores/campaign'

const { id, trait, chance } = defineProps<{ id: string; trait: Trait; chance: Chance }>()
const campaign = useCampaign()
const percent = ref(chance.percent)
const faces = ref('')

async function roll(): Promise<void> {
  const args = { id, traitId: trait.id, percent: percent.value }
  if (await campaign.run('tirikelu.chance', args, numbersIn(faces.value))) faces.value = ''
}
</script>

<template>
  <form class="wrap" :aria-label="`Chance of ${trait.name}`" @submit.prevent="roll">
    <span class="chip gold">
      {{ describeChance(chance) }}, next on day {{ dayOf(nextRollAt(campaign.state, chance.every)) }}
    </span>
    <NumberField class="end" :value="percent" label="Chance in 100" :min="1" :max="100" @commit="percent = $event" />%
    <button class="button"><Dices /> Roll now</button>
    <input v-model="faces" size="5" aria-label="d100 rolled by hand" placeholder="d100…" />
  </form>
</template>

<style scoped>
form {
  margin-top: 4px;
}
</style>
