<script setup lang="ts">
import { computed } from 'vue'
import { comingUp } from '#game/campaign/coming-up'
import { describeClock, describeSpan, timeOfDay } from '#game/core/time'
import ParkedFights from '../fight/ParkedFights.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import { useMainAction, useScreen } from '../stores/screen'
import { sittingTitle } from './dates'
import RecapParty from './RecapParty.vue'
import { useJournal } from './store'
import { useAnswer } from './use-answer'
import { useMet } from './use-met'

const MOST_TIMERS = 50
const campaign = useCampaign()
const screen = useScreen()
const journal = useJournal()
const recap = useAnswer('journal.recap', () => [])
const timers = computed(() =>
  comingUp(campaign.state)
    .filter(({ timerIds }) => timerIds.length)
    .slice(0, MOST_TIMERS),
)
const area = computed(() => campaign.state.areas[campaign.state.areaId ?? ''])
const met = useMet()
const missions = computed(() => met.value.filter(({ kind, done }) => kind === 'mission' && !done))
const endings = computed(() =>
  [
    { title: 'How it ended', lines: recap.value?.log ?? [] },
    { title: 'What the players saw', lines: recap.value?.seen ?? [] },
  ].filter(({ lines }) => lines.length),
)
const carryOn = (): void => void (screen.pane = area.value && !campaign.fight ? 'adventure' : 'fight')
useMainAction(() => ({ label: 'carry on', run: carryOn }))
</script>

<template>
  <div class="stack scrolls grow" role="region" aria-label="Recap" tabindex="0">
    <header class="card row">
      <div class="grow">
        <h2>Play stopped on {{ describeClock(campaign.state.clock) }}{{ area && ` · ${area.name}` }}</h2>
        <p v-if="recap?.sitting" class="dim">{{ sittingTitle(recap.sitting) }}</p>
      </div>
      <button class="button primary" @click="carryOn">Carry on <kbd aria-hidden="true">Enter</kbd></button>
    </header>
    <div class="columns">
      <div class="stack">
        <section class="card" aria-labelledby="still-running">
          <h3 id="still-running" class="caption">Still running</h3>
          <p v-for="{ label, minutes, timerIds } in timers" :key="timerIds[0]" class="row">
            <span class="grow">{{ label }}</span>
            <b class="gold">{{ minutes > 0 ? `in ${describeSpan(minutes)}` : 'now' }}</b>
          </p>
          <p v-if="!timers.length" class="dim">No timer is running.</p>
        </section>
        <RecapParty v-if="campaign.party.length" />
        <ParkedFights class="card" />
        <section v-if="missions.length" class="card" aria-labelledby="open-missions">
          <h3 id="open-missions" class="caption">Open missions</h3>
          <p v-for="mission in missions" :key="mission.id">
            <button class="link" @click="journal.openPage(mission)">{{ mission.name }}</button>
          </p>
        </section>
      </div>
      <div class="stack">
        <section v-for="{ title, lines } in endings" :key="title" class="card" :aria-label="title">
          <h3 class="caption">{{ title }}</h3>
          <p v-for="{ number, time, text } in lines" :key="number" class="row">
            <time class="dim small">{{ timeOfDay(time) }}</time>
            <span class="grow brief"><LiveText :text /></span>
          </p>
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 8px;
}
section p {
  align-items: baseline;
  padding: 2px 0;
}
time {
  flex: none;
  font-variant-numeric: tabular-nums;
}
.brief {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
