<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref, watch } from 'vue'
import { describeSpan, TURN } from '#game/core/time'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/screen'
import WhenField from './WhenField.vue'

const campaign = useCampaign()
const open = useMenu('timer')
const blank = () => ({ label: '', minutes: TURN, repeats: false, light: false })
const form = ref(blank())
watch(open, (opened) => opened && (form.value = blank()))

async function add(): Promise<void> {
  if (await campaign.run('timer.add', form.value)) open.value = false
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
      <WhenField v-model="form.minutes" />
      <CheckField v-model="form.repeats"
        >Repeats{{ form.repeats && form.minutes > 0 ? ` every ${describeSpan(form.minutes)}` : '' }}</CheckField
      >
      <CheckField v-model="form.light">Gives light until then</CheckField>
      <button class="button primary" :disabled="form.minutes < 1">Start the timer</button>
    </form>
  </PopMenu>
</template>
