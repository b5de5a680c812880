<script setup lang="ts">
import { ref, watchEffect } from 'vue'
import { minutesIn, TIME_UNITS, type TimeUnit } from '#game/core/time'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const { startUnit = 'Turn' } = defineProps<{ startUnit?: TimeUnit }>()
const minutes = defineModel<number>({ required: true })
const campaign = useCampaign()
const count = ref(1)
const unit = ref(startUnit)
watchEffect(() => (minutes.value = count.value * minutesIn(unit.value, campaign.state.houseRules)))
</script>

<template>
  <input v-model.number="count" type="number" min="1" required aria-label="How many" />
  <SelectField v-model="unit" label="Unit" :options="TIME_UNITS.map((each) => [each, `${each}s`])" />
</template>
