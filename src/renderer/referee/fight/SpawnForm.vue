<script setup lang="ts">
import { onMounted, reactive, useTemplateRef } from 'vue'
import { MAX_COMBATANTS, RANGE_NAMES, type Range } from '#game/core/terms'
import { HP_METHODS, type HpMethod } from '#game/library/stats'
import CheckField from '../../ui/CheckField.vue'
import { labelOptions, numbersIn, wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const { creature, sizes, autofocus } = defineProps<{
  creature: string | { name: string }
  sizes?: number[]
  autofocus?: boolean
}>()
const emit = defineEmits<{ added: [] }>()
const campaign = useCampaign()
const form = reactive({
  count: 1,
  hd: '' as number | '',
  method: 'rolled' as HpMethod | 'typed',
  typedHp: '',
  range: 'nearby' as Range,
  alias: '',
  hidden: false,
  dormant: false,
  ally: false,
})
const countField = useTemplateRef('countField')
onMounted(() => autofocus && countField.value?.select())

async function add(separate: boolean): Promise<void> {
  const { count, hd, method, typedHp, range, alias, hidden, dormant, ally } = form
  const hp = method === 'typed' ? numbersIn(typedHp) : method
  const options = { hd: hd || undefined, alias: alias.trim() || undefined, hidden: hidden || undefined }
  if (await campaign.run('fight.add', { creature, count, hp, range, dormant, ally, separate, ...options }))
    emit('added')
}
</script>

<template>
  <form class="stack" @submit.prevent="add(false)">
    <div class="wrap fields">
      <label class="field">
        <span>Number</span>
        <input ref="countField" v-model.number="form.count" type="number" min="1" :max="MAX_COMBATANTS" required />
      </label>
      <span class="row steps">
        <button type="button" class="button" aria-label="One fewer" :disabled="form.count < 2" @click="form.count--">
          −
        </button>
        <button type="button" class="button" aria-label="One more" @click="form.count++">+</button>
      </span>
      <label class="field">
        <span>HD</span>
        <input
          v-model.number="form.hd"
          type="number"
          min="1"
          max="100"
          :required="!sizes"
          :placeholder="sizes?.length === 1 ? `${sizes[0]}` : sizes && 'roll'"
        />
      </label>
      <label class="field">
        <span>HP</span>
        <SelectField v-model="form.method" label="HP" :options="wordOptions([...HP_METHODS, 'typed'])" />
      </label>
      <label v-if="form.method === 'typed'" class="field">
        <span>Each one’s HP</span>
        <input v-model="form.typedHp" placeholder="15 6 9" size="14" />
      </label>
      <label class="field">
        <span>Range</span>
        <SelectField v-model="form.range" label="Range" :options="labelOptions(RANGE_NAMES)" />
      </label>
      <label class="field">
        <span>Shown to the players as</span>
        <input v-model="form.alias" maxlength="120" size="16" placeholder="Its own name" />
      </label>
    </div>
    <div class="wrap switches">
      <CheckField v-model="form.hidden">Hidden</CheckField>
      <CheckField v-model="form.dormant">Dormant</CheckField>
      <CheckField v-model="form.ally">Allies</CheckField>
    </div>
    <div class="wrap">
      <button class="button primary">{{ campaign.fight ? 'Add to the fight' : 'Start a fight' }}</button>
      <button v-if="campaign.fight" type="button" class="button" title="Parks the current one" @click="add(true)">
        Start another fight
      </button>
      <slot />
    </div>
  </form>
</template>

<style scoped>
.fields {
  align-items: end;
}
.steps {
  gap: 2px;
}
.switches {
  gap: 14px;
}
</style>
