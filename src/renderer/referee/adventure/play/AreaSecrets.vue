<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { describeTrap } from '#game/adventures/traps'
import CheckField from '../../../ui/CheckField.vue'
import SelectField from '../../../ui/SelectField.vue'
import LiveText from '../../shell/LiveText.vue'
import { useCampaign } from '../../stores/campaign'
import { useByHand } from './by-hand'
import HiddenChip from './HiddenChip.vue'
import MarkBox from './MarkBox.vue'
import WhoMenu from './WhoMenu.vue'

const TRAP_STATES = [
  ['', 'Hidden'],
  ['found', 'Found'],
  ['disarmed', 'Disarmed'],
  ['sprung', 'Sprung'],
] as const

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const byHand = useByHand()
const marks = computed(() => visitOf(campaign.state, area).marks)
const certain = ref(false)
const search = (id: string) => byHand.run('area.search', { areaId: area.id, id })
</script>

<template>
  <section v-if="area.secrets.length" aria-label="Secrets">
    <h3 class="caption">Secrets</h3>
    <div v-for="secret in area.secrets" :key="secret.id" class="entry" role="group" :aria-label="secret.name">
      <p class="grow">
        <b :class="{ secret: !marks[secret.id] }">{{ secret.name }}.</b> <LiveText :text="secret.text" />
        <HiddenChip :area :entry="secret" />
      </p>
      <button v-if="!marks[secret.id]" class="button" @click="search(secret.id)">Search for it</button>
      <MarkBox :id="secret.id" :area mark="found" />
    </div>
  </section>
  <section v-if="area.traps.length" aria-label="Traps">
    <h3 class="caption">Traps</h3>
    <div v-for="trap in area.traps" :key="trap.id" class="entry" role="group" :aria-label="trap.name">
      <div class="grow">
        <p>
          <b class="hurt">{{ trap.name }}.</b> <LiveText :text="trap.text" />
        </p>
        <p class="dim small">{{ describeTrap(trap) }}</p>
      </div>
      <button v-if="!marks[trap.id]" class="button" @click="search(trap.id)">Search for it</button>
      <WhoMenu
        v-if="marks[trap.id] !== 'disarmed'"
        label="Run"
        :about="trap.name"
        everyone="For everyone"
        @pick="byHand.run('area.trap', { areaId: area.id, id: trap.id, characterId: $event, certain })"
      >
        <CheckField v-if="trap.trips < 6" v-model="certain">It goes off, with no roll</CheckField>
      </WhoMenu>
      <SelectField
        :label="`State of ${trap.name}`"
        :options="TRAP_STATES"
        :model-value="marks[trap.id] ?? ''"
        @update:model-value="campaign.run('area.mark', { areaId: area.id, id: trap.id, mark: $event || undefined })"
      />
    </div>
  </section>
</template>
