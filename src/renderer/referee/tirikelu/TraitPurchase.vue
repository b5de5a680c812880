<script setup lang="ts">
import { computed } from 'vue'
import type { Trait } from '#game/library/tirikelu/schema'
import type { Purchase } from '#game/tirikelu/schema'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'

const { trait, index } = defineProps<{ trait: Trait; index: number }>()
const campaign = useCampaign()
const builder = useBuilder()
const purchase = computed(() => builder.draft.traits[index])
const describe = (changes: Omit<Purchase, 'id'>) => campaign.run('tirikelu.describe', { index, ...changes })
</script>

<template>
  <TextField
    v-if="trait.detail"
    :value="purchase?.detail ?? ''"
    :label="trait.detail.label"
    :placeholder="trait.detail.label"
    @commit="describe({ detail: $event })"
  />
  <label v-if="trait.negotiable" class="row">
    <NumberField
      :value="purchase?.worth ?? -trait.cost"
      label="Points allowed"
      :max="-trait.cost"
      @commit="describe({ worth: $event })"
    />
    points allowed
  </label>
  <SelectField
    v-if="trait.bequests"
    :model-value="purchase?.bequest ?? 0"
    label="Bequest"
    :options="trait.bequests.map(({ name }, at) => [at, name] as const)"
    @update:model-value="describe({ bequest: $event })"
  />
  <CheckField v-if="trait.vouch" :model-value="purchase?.vouched" @update:model-value="describe({ vouched: $event })">
    {{ trait.vouch }}
  </CheckField>
</template>
