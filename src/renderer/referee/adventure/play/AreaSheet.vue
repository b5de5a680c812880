<script setup lang="ts">
import { DoorOpen, Search } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { choiceByTerrain, hasFoesAwake, timersIn } from '#game/adventures/occupants'
import { describeClock, describeSpan } from '#game/core/time'
import LiveText from '../../shell/LiveText.vue'
import ShowButton from '../../shell/ShowButton.vue'
import { useCampaign } from '../../stores/campaign'
import { useMainAction, useScreen } from '../../stores/screen'
import EditSwitch from '../EditSwitch.vue'
import AreaExits from './AreaExits.vue'
import AreaFeatures from './AreaFeatures.vue'
import AreaFoes from './AreaFoes.vue'
import AreaLoot from './AreaLoot.vue'
import AreaSecrets from './AreaSecrets.vue'
import { useByHand } from './by-hand'
import TrapLine from './TrapLine.vue'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()

const byHand = useByHand()
const here = computed(() => campaign.state.areaId === area.id)
const enteredAt = computed(() => visitOf(campaign.state, area).enteredAt)
const timers = computed(() => timersIn(campaign.state, area))

const enter = () => campaign.run('area.enter', { id: area.id })

const chosen = ref<string>()
const choiceId = computed({
  get: () => chosen.value ?? choiceByTerrain(campaign.state, area)?.id,
  set: (id) => (chosen.value = id),
})

async function fight(wake = false): Promise<void> {
  if (await byHand.run('area.fight', { id: area.id, wake, choiceId: choiceId.value })) useScreen().pane = 'fight'
}

useMainAction(() => {
  if (campaign.fight) return undefined
  if (hasFoesAwake(campaign.state, area, choiceId.value))
    return { label: `fight in area ${area.key}`, run: () => fight() }
  return here.value ? undefined : { label: `enter area ${area.key}`, run: () => enter() }
})
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="`Area ${area.key}`">
    <header class="stack">
      <div class="row">
        <h2 class="grow">
          <span class="gold">{{ area.key }}</span> {{ area.name }}
        </h2>
        <EditSwitch />
      </div>
      <div class="wrap">
        <button v-if="here" class="button" @click="campaign.run('area.leave', {})">Leave the adventure</button>
        <button v-else class="button" @click="enter()"><DoorOpen /> Enter</button>
        <button class="button" @click="byHand.run('area.search', { areaId: area.id })"><Search /> Search</button>
        <ShowButton v-if="area.seen" :scene="{ kind: 'text', title: area.shownAs ?? '', text: area.seen }" />
        <input
          v-model="byHand.typed"
          aria-label="Dice rolled by hand, for the next button pressed"
          title="Dice rolled by hand, for the next button pressed"
          placeholder="Dice by hand"
        />
      </div>
    </header>
    <blockquote v-if="area.seen">{{ area.seen }}</blockquote>
    <p v-if="area.notes" class="secret"><LiveText :text="area.notes" /></p>
    <div v-if="timers.length" class="wrap" role="group" aria-label="Timers running here">
      <span v-for="{ id, label, dueAt } in timers" :key="id" class="chip hurt">
        {{ label }}, in {{ describeSpan(dueAt - campaign.state.clock) }}
      </span>
    </div>
    <AreaFoes v-if="area.foes.length" v-model="choiceId" :area @fight="fight" />
    <AreaSecrets v-if="area.secrets.length" :area />
    <section v-if="area.traps.length" aria-label="Traps">
      <h3 class="caption">Traps</h3>
      <TrapLine v-for="trap in area.traps" :key="trap.id" :area :trap />
    </section>
    <AreaFeatures v-if="area.features.length" :area />
    <AreaLoot v-if="area.loot.length" :area />
    <AreaExits :area />
    <p class="dim small">
      {{ area.depth ? `Underground, depth ${area.depth}` : 'Above ground' }} ·
      {{ enteredAt === undefined ? 'Not entered yet' : `First entered: ${describeClock(enteredAt)}` }}
    </p>
  </article>
</template>

<style scoped>
h2 {
  font-size: 26px;
}
input {
  flex: 1 0 40px;
  width: 0;
  max-width: 110px;
  margin-left: auto;
  font-size: 13px;
}
blockquote {
  padding-left: 12px;
  border-left: 3px solid var(--gold);
  font: 17px/1.3 var(--names);
  white-space: pre-line;
}
p.secret {
  white-space: pre-line;
}
:deep(.line) {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
  padding: 5px 0;
  border-top: 1px solid var(--line);
}
:deep(.line > .grow) {
  flex-basis: 180px;
}
:deep(.line p > .chip) {
  margin-left: 6px;
}
:deep(section > header) {
  margin-bottom: 4px;
}
@container (max-width: 700px) {
  h2 {
    font-size: 20px;
  }
  blockquote {
    font-size: 15px;
  }
  header :deep(svg) {
    display: none;
  }
}
</style>
