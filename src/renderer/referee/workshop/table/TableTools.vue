<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import { isRollable } from '#game/dice/notation'
import type { Table } from '#game/tables/schema'
import { labelOptions } from '../../../ui/options'
import SelectField from '../../../ui/SelectField.vue'
import TextField from '../../../ui/TextField.vue'
import { useCampaign } from '../../stores/campaign'
import { spreadEvenly, withDice } from './edits'

const NUMBERINGS = labelOptions({ ranges: 'By ranges', weights: 'By weights' })

const { table } = defineProps<{ table: Table }>()
const numbering = defineModel<'ranges' | 'weights'>('numbering', { required: true })
const emit = defineEmits<{ change: [changes: Partial<Table>] }>()
const campaign = useCampaign()
const isRegions = computed(() => campaign.state.place.tableId === table.id)
const spread = computed(() => (isRollable(table.dice) ? spreadEvenly(table) : undefined))
</script>

<template>
  <div class="wrap">
    <label class="row dim">
      Dice
      <TextField
        class="dice"
        label="Dice"
        required
        :value="table.dice"
        @commit="emit('change', withDice(table, $event.trim()))"
      />
    </label>
    <SelectField v-model="numbering" label="Number the rows by" :options="NUMBERINGS" />
    <button
      v-if="numbering === 'ranges'"
      class="button"
      :disabled="!spread"
      title="Share the dice’s totals among the rows"
      @click="spread && emit('change', spread)"
    >
      Spread evenly
    </button>
    <button
      class="button end"
      :aria-pressed="isRegions"
      title="Encounter rolls and checks use this table until the party changes terrain"
      @click="campaign.run('place.set', { tableId: isRegions ? null : table.id })"
    >
      <MapPin /> Use for encounters here
    </button>
  </div>
</template>

<style scoped>
.dice {
  width: 90px;
  color: var(--ink);
}
</style>
