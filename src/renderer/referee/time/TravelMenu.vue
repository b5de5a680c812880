<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { ref } from 'vue'
import { DAY } from '#game/core/time'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import SpanField from './SpanField.vue'

const campaign = useCampaign()
const open = ref(false)
const span = ref(2 * DAY)

function travel(minutes: number): void {
  open.value = false
  void campaign.run('time.pass', { minutes, travelling: true })
}
</script>

<template>
  <PopMenu v-model:open="open" label="Travel" :width="290">
    <template #trigger>
      <button class="button"><Footprints class="optional" /> Travel</button>
    </template>
    <div class="row">
      <button class="button grow" @click="travel(DAY / 2)">Half a day</button>
      <button class="button grow" @click="travel(DAY)">A day</button>
    </div>
    <form class="row" @submit.prevent="travel(span)">
      <SpanField v-model="span" />
      <button class="button grow">Set out</button>
    </form>
    <p class="dim small">A journey stops at the first thing that needs you, such as an encounter.</p>
  </PopMenu>
</template>
