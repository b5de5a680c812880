<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import { SEXES } from '#game/library/tirikelu/terms'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'
import BuilderAttributes from './BuilderAttributes.vue'
import BuilderLedger from './BuilderLedger.vue'
import BuilderSkills from './BuilderSkills.vue'
import BuilderTraits from './BuilderTraits.vue'
import PartTabs from './PartTabs.vue'

const STEPS = { Attributes: BuilderAttributes, Traits: BuilderTraits, 'Skills and kit': BuilderSkills }
type Step = keyof typeof STEPS

const emit = defineEmits<{ done: [characterId?: string] }>()
const campaign = useCampaign()
const builder = useBuilder()
const step = ref<Step>('Attributes')

async function finish(anyway: boolean, faces: number[]): Promise<void> {
  const before = campaign.state.characters
  if (!(await campaign.run('tirikelu.finish', { anyway }, faces))) return
  const joined = Object.keys(campaign.state.characters).find((id) => !before[id])
  emit('done', joined)
}

async function cancel(): Promise<void> {
  if (campaign.state.tirikelu.draft) await campaign.run('tirikelu.discard', {})
  emit('done')
}
</script>

<template>
  <section class="card builder" aria-label="Freaks and Favours builder">
    <div class="stack choices">
      <div class="wrap">
        <TextField
          class="name grow"
          :value="builder.draft.name"
          label="Name"
          placeholder="Name"
          @commit="campaign.run('tirikelu.draft', { name: $event })"
        />
        <SelectField
          :model-value="builder.draft.sex"
          label="Sex"
          :options="wordOptions(SEXES)"
          :disabled="builder.draft.method === 'rolled'"
          title="Men and women roll different dice, so choose before rolling"
          @update:model-value="campaign.run('tirikelu.draft', { sex: $event })"
        />
        <button class="button" title="A whole legal character" @click="campaign.run('tirikelu.random', {})">
          <Dices /> Random character
        </button>
      </div>
      <PartTabs v-model="step" :parts="Object.keys(STEPS) as Step[]" label="Steps">
        <component :is="STEPS[step]" class="stack" />
      </PartTabs>
    </div>
    <BuilderLedger @finish="finish" @cancel="cancel" />
  </section>
</template>

<style scoped>
.builder {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(190px, 32%, 300px);
  gap: 12px;
  min-height: 0;
}
.choices {
  min-height: 0;
}
</style>
