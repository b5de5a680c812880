<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import NumberField from '../../../ui/NumberField.vue'
import { wordOptions } from '../../../ui/options'
import SelectField from '../../../ui/SelectField.vue'
import { useNotices } from '../../stores/notices'
import RollField from '../RollField.vue'
import { useBuilder } from './store'

const OPTIONS = [['', '–'] as const, ...wordOptions(ATTRIBUTES)]
const builder = useBuilder()
const rolled = computed(() => builder.draft.rolled)
/** One side of a swap, until the other is named. */
const halfSwap = ref<(Attribute | '')[]>(['', ''])
const swap = computed(() => builder.draft.swap ?? halfSwap.value)

function take(totals?: number[]): Promise<boolean> | boolean {
  if (!totals) return builder.roll('scores')
  if (totals.length !== ATTRIBUTES.length) {
    useNotices().warn('Type six totals, in order from STR to CHA.')
    return false
  }
  return builder.choose({
    rolled: Object.fromEntries(ATTRIBUTES.map((each, at) => [each, totals[at]])) as Character['scores'],
  })
}

function setSwap(side: number, attribute: Attribute | ''): void {
  const [one = '', other = ''] = swap.value.with(side, attribute)
  halfSwap.value = one && other ? ['', ''] : [one, other]
  void builder.choose(one && other ? { swap: [one, other] } : { clear: ['swap'] })
}
</script>

<template>
  <div class="row">
    <span class="dim small grow"><slot /></span>
    <RollField label="attributes" dice="six totals, in order" @roll="take" />
  </div>
  <div v-if="rolled" class="wrap scores">
    <div v-for="attribute in ATTRIBUTES" :key="attribute" class="field">
      <span>
        {{ attribute }} <b>{{ builder.sheet.scores[attribute] }}</b>
      </span>
      <NumberField
        :value="rolled[attribute]"
        :label="`${attribute} as rolled`"
        title="As rolled"
        :max="30"
        @commit="builder.choose({ rolled: { ...rolled, [attribute]: $event }, swap: builder.draft.swap })"
      />
    </div>
    <div class="field end">
      <span>Swap two</span>
      <span class="row pair">
        <SelectField
          v-for="(label, side) in ['Swap', 'Swap with']"
          :key="label"
          :model-value="swap[side] ?? ''"
          :label
          :options="OPTIONS"
          @update:model-value="setSwap(side, $event)"
        />
      </span>
    </div>
    <label v-if="builder.origin?.freePoint" class="field">
      <span>Add 1 to</span>
      <SelectField
        :model-value="builder.draft.bonus ?? ''"
        label="Add 1 to"
        :options="OPTIONS"
        @update:model-value="builder.choose($event ? { bonus: $event } : { clear: ['bonus'] })"
      />
    </label>
  </div>
</template>

<style scoped>
.scores {
  align-items: end;
}
b {
  color: var(--ink);
  font-size: 16px;
}
input {
  color: var(--dim);
}
.pair {
  gap: 2px;
}
select {
  padding-inline: 2px;
}
</style>
