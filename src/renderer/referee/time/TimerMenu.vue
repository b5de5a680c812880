<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref, watch } from 'vue'
import { DAY } from '#game/core/time'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useMenu } from '../stores/screen'
import MomentField from './MomentField.vue'
import SpanField from './SpanField.vue'

const campaign = useCampaign()
const open = useMenu('timer')
const blank = () => ({
  label: '',
  when: 'in',
  span: 0,
  moment: campaign.state.clock + DAY,
  repeats: false,
  light: false,
})
const form = ref(blank())
watch(open, (opened) => opened && (form.value = blank()))

async function add(): Promise<void> {
  const { label, when, span, moment, repeats, light } = form.value
  const minutes = when === 'in' ? span : moment - campaign.state.clock
  if (minutes < 1) return useNotices().warn('That moment has passed.')
  if (await campaign.run('timer.add', { label, minutes, light, repeats: repeats && when === 'in' })) open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" label="New timer" :width="300">
    <template #trigger>
      <button class="icon-button" aria-label="Add a timer" title="Add a timer or a dated event"><Plus /></button>
    </template>
    <form class="stack" @submit.prevent="add">
      <label class="field">
        <span>What happens</span>
        <input v-model="form.label" required maxlength="120" placeholder="The caravan leaves" />
      </label>
      <div class="row">
        <SelectField
          v-model="form.when"
          label="When"
          :options="[
            ['in', 'In'],
            ['on', 'On'],
          ]"
        />
        <SpanField v-if="form.when === 'in'" v-model="form.span" />
        <MomentField v-else v-model="form.moment" />
      </div>
      <CheckField v-if="form.when === 'in'" v-model="form.repeats">Repeats</CheckField>
      <CheckField v-model="form.light">Gives light until then</CheckField>
      <button class="button primary">Start the timer</button>
    </form>
  </PopMenu>
</template>
