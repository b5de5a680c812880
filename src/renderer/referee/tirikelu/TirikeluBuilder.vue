<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import { SEXES } from '#game/library/tirikelu/terms'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TabbedPanel from '../../ui/TabbedPanel.vue'
import TextField from '../../ui/TextField.vue'
import { useParty } from '../party/store'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'
import BuilderAttributes from './BuilderAttributes.vue'
import BuilderLedger from './BuilderLedger.vue'
import BuilderSkills from './BuilderSkills.vue'
import BuilderTraits from './BuilderTraits.vue'

const STEPS = { attributes: 'Attributes', traits: 'Traits', skills: 'Skills and kit' }
const PAGES = { attributes: BuilderAttributes, traits: BuilderTraits, skills: BuilderSkills }

const campaign = useCampaign()
const party = useParty()
const builder = useBuilder()
const step = ref<keyof typeof STEPS>('attributes')

const finish = (anyway: boolean, faces: number[]) =>
  party.welcome('sheet', () => campaign.run('tirikelu.finish', { anyway }, faces))

async function cancel(): Promise<void> {
  if (campaign.state.tirikelu.draft) await campaign.run('tirikelu.discard', {})
  party.open('sheet')
}
</script>

<template>
  <section class="card builder" aria-label="Freaks and Favours builder">
    <div class="stack scrolls choices">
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
      <TabbedPanel v-model="step" :tabs="STEPS" label="Steps">
        <component :is="PAGES[step]" class="stack" />
      </TabbedPanel>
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
/* Room for the focus ring. */
.choices {
  margin: -3px;
  padding: 3px;
}
</style>
