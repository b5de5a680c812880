<script setup lang="ts">
import { Pause, Play, X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { comingUp } from '#game/campaign/coming-up'
import { describeSpan } from '#game/core/time'
import { useGradual } from '../../ui/gradual'
import { steady } from '../../ui/steady'
import { useCampaign } from '../stores/campaign'
import { describeDue } from '../time/due'
import DueMenu from '../time/DueMenu.vue'
import { useRealTimeCheck } from '../time/real-time-check'
import TimerMenu from '../time/TimerMenu.vue'

const campaign = useCampaign()
const clock = computed(() => campaign.state.clock)
const list = useTemplateRef('list')
const reached = useGradual(() => comingUp(campaign.state), list, 10)
const lines = steady(() => reached.value)
const { applies, paused, when } = useRealTimeCheck()

/** The keyboard stays in the list when its row goes, so that another Enter does nothing else. */
function callOff({ detail }: MouseEvent, ids: string[]): void {
  if (!detail) list.value?.focus()
  void campaign.run('timer.cancel', { ids })
}
</script>

<template>
  <section aria-labelledby="coming-up">
    <header class="row">
      <h2 id="coming-up" class="caption grow">Coming up</h2>
      <TimerMenu />
    </header>
    <ul ref="list" class="scrolls" tabindex="0" aria-labelledby="coming-up">
      <li v-if="applies">
        <span class="dim">{{ when }}</span>
        <span>Encounter check, 2 in 6</span>
        <button
          class="icon-button"
          :aria-label="paused ? 'Resume the checks' : 'Pause the checks'"
          @click="paused = !paused"
        >
          <component :is="paused ? Play : Pause" />
        </button>
      </li>
      <li v-for="{ label, minutes, timerIds } in lines" :key="timerIds[0] ?? label">
        <DueMenu v-if="timerIds.length" :label :minutes :timer-ids />
        <span v-else class="dim" :title="describeDue(clock, minutes)">{{ describeSpan(minutes) }}</span>
        <span>{{ label }}</span>
        <button
          v-if="timerIds.length"
          class="icon-button"
          :aria-label="`Call off: ${label}`"
          title="Call it off"
          @click="callOff($event, timerIds)"
        >
          <X />
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
/* It gives up its room to prompts, down to two lines. */
section {
  display: grid;
  flex: 0 20 auto;
  grid-template-rows: auto minmax(0, 1fr);
  min-height: 74px;
}
ul {
  max-height: 16vh;
}
li {
  display: grid;
  grid-template-columns: min(104px, 36%) 1fr 24px;
  column-gap: 4px;
  align-items: start;
  min-height: 24px;
}
li > :deep(:not(.icon-button)) {
  padding-block: 3px;
  line-height: 18px;
}
li > :deep(:first-child) {
  justify-self: start;
  font-size: 12px;
}
li .icon-button {
  width: 24px;
  height: 24px;
}
</style>
