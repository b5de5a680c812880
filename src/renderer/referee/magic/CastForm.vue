<script setup lang="ts">
import { computed, ref } from 'vue'
import { isFoe, type Combatant } from '#game/combat/fight'
import type { Casting } from '#game/core/effect-schema'
import type { Spell } from '#game/library/magic/schema'
import { objectionTo } from '#game/magic/casting'
import { sourcesOf } from '#game/magic/spellbook'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import MetalWarning from './MetalWarning.vue'
import { SOURCE_NAMES } from './repertoire'
import WorkingForm from './WorkingForm.vue'

const { caster, spell } = defineProps<{ caster: Combatant; spell: Spell; aimedAt?: string[] }>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const character = computed(() => (isFoe(caster) ? undefined : caster))
const sources = computed((): Casting['source'][] => [
  ...(character.value ? sourcesOf(campaign.state, character.value, spell.id) : []),
  'free',
])
const wanted = ref<Casting['source']>()
const source = computed({
  get: () => sources.value.find((each) => each === wanted.value) ?? sources.value[0] ?? 'free',
  set: (chosen) => (wanted.value = chosen),
})
const objection = computed(() => character.value && objectionTo(campaign.view, character.value, spell, source.value))

async function cast(how: { mode?: string; targets: string[] }, faces: number[]): Promise<void> {
  if (await campaign.run('spell.cast', { casterId: caster.id, spellId: spell.id, source: source.value, ...how }, faces))
    emit('done')
}
</script>

<template>
  <WorkingForm
    :caster
    :entry="spell"
    :aimed-at
    :verb="`Cast ${spell.name.length > 24 ? 'it' : spell.name}`"
    @work="cast"
  >
    <template v-if="character" #default>
      <SelectField v-model="source" label="Cast from" :options="sources.map((each) => [each, SOURCE_NAMES[each]])" />
    </template>
    <template #warnings>
      <p v-if="objection" class="hurt">{{ objection }}</p>
      <MetalWarning v-if="character && source !== 'free'" :character />
    </template>
  </WorkingForm>
</template>
