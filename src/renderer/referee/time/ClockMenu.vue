<script setup lang="ts">
import { ChevronDown, Clock } from '@lucide/vue'
import { ref, watch } from 'vue'
import { DAY, describeClock, inTsolyani, minutesIn, TIME_UNITS } from '#game/core/time'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import MomentField from './MomentField.vue'
import SpanField from './SpanField.vue'

const campaign = useCampaign()
const open = ref(false)
const span = ref(DAY)
const moment = ref(0)
watch(open, () => (moment.value = campaign.state.clock))

function pass(minutes: number): void {
  open.value = false
  void campaign.run('time.pass', { minutes })
}
</script>

<template>
  <PopMenu v-model:open="open" label="Time" :width="340" align="start">
    <template #trigger>
      <button class="button clock" :title="`${inTsolyani(campaign.state.clock % DAY)} past midnight`">
        <Clock class="optional" /> {{ describeClock(campaign.state.clock) }} <ChevronDown />
      </button>
    </template>
    <template #default="{ close }">
      <p class="dim small">By Tsolyáni reckoning, {{ inTsolyani(campaign.state.clock % DAY) }} past midnight.</p>
      <h3 class="caption">Pass time</h3>
      <div class="units">
        <button
          v-for="unit in TIME_UNITS"
          :key="unit"
          class="button"
          :title="inTsolyani(minutesIn(unit, campaign.state.houseRules))"
          @click="pass(minutesIn(unit, campaign.state.houseRules))"
        >
          1 {{ unit }}
        </button>
      </div>
      <form class="row" @submit.prevent="pass(span)">
        <SpanField v-model="span" />
        <button class="button">Wait</button>
      </form>
      <p class="dim small">{{ inTsolyani(span) }}. Time stops at the first thing that needs you.</p>
      <h3 class="caption">Correct the clock</h3>
      <form class="row" @submit.prevent="campaign.run('time.set', { clock: moment }).then(close)">
        <MomentField v-model="moment" />
        <button class="button">Set</button>
      </form>
    </template>
  </PopMenu>
</template>

<style scoped>
.clock {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}
.units {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 6px;
}
</style>
