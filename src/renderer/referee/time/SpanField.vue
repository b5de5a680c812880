<script setup lang="ts">
import { ref, watchEffect } from 'vue'
import { minutesIn, TIME_UNITS, type TimeUnit } from '#game/core/time'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const minutes = defineModel<number>({ required: true })
const campaign = useCampaign()
const lengthOf = (unit: TimeUnit): number => minutesIn(unit, campaign.state.houseRules)

// It starts on the span given, in the largest unit that measures it exactly.
const given = Math.max(1, minutes.value)
const unit = ref(TIME_UNITS.findLast((each) => given % lengthOf(each) === 0) ?? 'Round')
const count = ref(given / lengthOf(unit.value))
watchEffect(() => (minutes.value = count.value * lengthOf(unit.value)))
</script>

<template>
  <input v-model.number="count" type="number" min="1" required aria-label="How many" />
  <SelectField v-model="unit" label="Unit" :options="TIME_UNITS.map((each) => [each, `${each}s`])" />
</template>
