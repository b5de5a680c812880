<script setup lang="ts">
import { computed, ref } from 'vue'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import MomentField from './MomentField.vue'
import SpanField from './SpanField.vue'

const WAYS = labelOptions({ in: 'In', on: 'On' })

/** From now, given as a span or as a date. */
const minutes = defineModel<number>({ required: true })
const campaign = useCampaign()
const way = ref<'in' | 'on'>('in')
const moment = computed({
  get: () => campaign.state.clock + minutes.value,
  set: (clock) => (minutes.value = clock - campaign.state.clock),
})
</script>

<template>
  <div class="row">
    <SelectField v-model="way" label="When" :options="WAYS" />
    <SpanField v-if="way === 'in'" v-model="minutes" />
    <MomentField v-else v-model="moment" />
  </div>
  <p v-if="minutes < 1" class="hurt small">That moment has passed.</p>
</template>
