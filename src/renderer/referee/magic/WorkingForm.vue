<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Combatant } from '#game/combat/fight'
import { modesAt } from '#game/library/magic/entries'
import { modeFacts } from '#game/library/magic/facts'
import type { Mode } from '#game/library/magic/schema'
import { levelOf, needsAiming } from '#game/magic/targets'
import { numbersIn } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import TargetPicker from './TargetPicker.vue'

const {
  caster,
  entry,
  aimedAt = [],
} = defineProps<{ caster: Combatant; entry: { modes: Mode[] }; verb: string; aimedAt?: string[] }>()
const emit = defineEmits<{ work: [how: { mode?: string; targets: string[] }, faces: number[]] }>()
const campaign = useCampaign()
const modes = computed(() => modesAt(entry, levelOf(campaign.state, caster)))
const chosen = ref(0)
const mode = computed(() => modes.value[chosen.value])
const targets = ref([...aimedAt])
const byHand = ref('')

const unpicked = computed(() => {
  const { targets: side, count } = mode.value ?? {}
  if (side === 'friends') return count === '1' ? 'the caster' : 'the caster’s side'
  if (side === 'fallen') return 'the dead'
  if (!campaign.fight) return 'someone outside any fight'
  return mode.value && needsAiming(mode.value) ? 'the enemy in sight, if there is only one' : 'the enemies in sight'
})
</script>

<template>
  <form class="stack" @submit.prevent="emit('work', { mode: mode?.name, targets }, numbersIn(byHand))">
    <div v-if="modes.length > 1 || $slots.default" class="wrap">
      <SelectField
        v-if="modes.length > 1"
        v-model="chosen"
        label="How"
        :options="modes.map(({ name }, index) => [index, name ?? 'As usual'])"
      />
      <slot />
    </div>
    <template v-if="mode && mode.targets !== 'caster'">
      <p class="dim small">Targets. With none picked: {{ unpicked }}.</p>
      <TargetPicker v-model="targets" :caster :mode />
    </template>
    <p v-if="mode" class="dim small">
      {{
        modeFacts([mode])
          .map((fact) => fact.join(': '))
          .join(' · ')
      }}
    </p>
    <slot name="warnings" />
    <div class="row">
      <input v-model="byHand" class="grow" placeholder="Dice rolled by hand, if any" aria-label="Dice rolled by hand" />
      <button class="button primary">{{ verb }}</button>
    </div>
  </form>
</template>
