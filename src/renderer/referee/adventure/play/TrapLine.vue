<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { describeTrap } from '#game/adventures/traps'
import CheckField from '../../../ui/CheckField.vue'
import SelectField from '../../../ui/SelectField.vue'
import WhoMenu from '../../party/WhoMenu.vue'
import LiveText from '../../shell/LiveText.vue'
import { useCampaign } from '../../stores/campaign'
import { useByHand } from './by-hand'

const TRAP_STATES = [
  ['', 'Hidden'],
  ['found', 'Found'],
  ['disarmed', 'Disarmed'],
  ['sprung', 'Sprung'],
] as const

const { area, trap } = defineProps<{ area: Area; trap: Area['traps'][number] }>()
const campaign = useCampaign()
const byHand = useByHand()
const where = computed(() => ({ areaId: area.id, id: trap.id }))
const mark = computed(() => visitOf(campaign.state, area).marks[trap.id])
const certain = ref(false)
</script>

<template>
  <div class="line" role="group" :aria-label="trap.name">
    <div class="grow">
      <p>
        <b class="hurt">{{ trap.name }}.</b> <LiveText :text="trap.text" />
      </p>
      <p class="dim small">{{ describeTrap(trap) }}</p>
    </div>
    <button v-if="!mark" class="button" @click="byHand.run('area.search', where)">Search for it</button>
    <WhoMenu
      v-if="mark !== 'disarmed'"
      label="Run"
      :about="trap.name"
      everyone="For everyone"
      @pick="byHand.run('area.trap', { ...where, characterId: $event, certain })"
    >
      <CheckField v-if="trap.trips < 6" v-model="certain">It goes off, with no roll</CheckField>
    </WhoMenu>
    <SelectField
      :label="`State of ${trap.name}`"
      :options="TRAP_STATES"
      :model-value="mark ?? ''"
      @update:model-value="campaign.run('area.mark', { ...where, mark: $event || undefined })"
    />
  </div>
</template>
