<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { STAT_NAMES, type Score } from '#game/library/tirikelu/terms'
import { MAX_REROLLS, MAX_SCORE } from '#game/tirikelu/limits'
import { resized, statOf } from '#game/tirikelu/scores'
import NumberField from '../../ui/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'

const { stat } = defineProps<{ stat: Score | 'size' }>()
const campaign = useCampaign()
const builder = useBuilder()
const name = computed(() => STAT_NAMES[stat])
const attribute = computed(() => (stat === 'height' || stat === 'build' ? undefined : stat))
const value = computed(() => statOf(builder.draft.scores, stat))
const altered = computed(() => statOf(builder.build.scores, stat))
const bought = computed(() => builder.draft.method === 'bought')
const editable = computed(() => bought.value || (builder.draft.method === 'typed' && stat !== 'size'))
const prices = computed(() => campaign.state.tirikelu.prices)
const rerolled = computed(() => builder.draft.rerolled.some((each) => each === stat))

function set(wanted: number): void {
  const scores = stat === 'size' ? resized(builder.draft.scores, wanted, prices.value.highest) : { [stat]: wanted }
  void campaign.run('tirikelu.draft', { scores })
}
</script>

<template>
  <tr :class="{ part: !attribute }">
    <th scope="row">{{ name }}</th>
    <td class="value">
      <span class="row">
        <button
          v-if="bought"
          class="icon-button"
          :aria-label="`Lower ${name}`"
          :disabled="value <= (attribute ? prices.lowest : 1)"
          @click="set(value - 1)"
        >
          <Minus />
        </button>
        <NumberField v-if="editable" :value :label="name" :min="1" :max="MAX_SCORE" @commit="set" />
        <b v-else>{{ value }}</b>
        <button
          v-if="bought"
          class="icon-button"
          :aria-label="`Raise ${name}`"
          :disabled="value >= prices.highest"
          @click="set(value + 1)"
        >
          <Plus />
        </button>
      </span>
    </td>
    <td class="dim small">
      <span v-if="altered !== value" class="chip gold">Becomes {{ altered }}</span>
      <template v-else-if="stat === 'size'">Mean of the two below</template>
      <template v-else-if="!bought">{{ builder.build.system.dice[builder.draft.sex][stat] }}</template>
    </td>
    <td v-if="!bought" class="reroll">
      <span v-if="rerolled" class="chip">Rerolled</span>
      <button
        v-else-if="attribute"
        class="button"
        :aria-label="`Reroll ${name}`"
        :disabled="builder.draft.rerolled.length >= MAX_REROLLS"
        @click="campaign.run('tirikelu.reroll', { stat: attribute })"
      >
        Reroll
      </button>
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  height: 34px;
  padding-block: 0;
  font-weight: 500;
}
.part {
  border-top: 0;
}
.part th {
  padding-left: 22px;
  color: var(--dim);
}
.value .row {
  gap: 2px;
  justify-content: center;
  font-size: 16px;
  font-weight: 700;
}
.reroll {
  text-align: right;
  white-space: nowrap;
}
</style>
