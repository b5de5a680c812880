<script setup lang="ts">
import { ref, watch } from 'vue'
import { describeSpan } from '#game/core/time'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import { describeDue } from './due'
import WhenField from './WhenField.vue'

const { minutes, timerIds } = defineProps<{ label: string; minutes: number; timerIds: string[] }>()
const campaign = useCampaign()
const open = ref(false)
const wanted = ref(minutes)
watch(open, () => (wanted.value = minutes))

async function move(): Promise<void> {
  if (await campaign.run('timer.move', { ids: timerIds, minutes: wanted.value })) open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" :label :width="300" align="start">
    <template #trigger>
      <button
        class="link"
        :class="minutes <= 2 ? 'hurt' : 'dim'"
        :title="`${describeDue(campaign.state.clock, minutes)}. Click to change it.`"
      >
        {{ minutes > 0 ? describeSpan(minutes) : 'This Round' }}
      </button>
    </template>
    <form class="stack" @submit.prevent="move">
      <b>{{ label }}</b>
      <WhenField v-model="wanted" />
      <button class="button primary" :disabled="wanted < 1">Move the timer</button>
    </form>
  </PopMenu>
</template>
