<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Area, Feature } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import WhoMenu from '../../party/WhoMenu.vue'
import LiveText from '../../shell/LiveText.vue'
import { useCampaign } from '../../stores/campaign'
import { useTables } from '../../tables/store'
import { useRollables } from '../rollables'
import { useByHand } from './by-hand'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const byHand = useByHand()
const rollables = useRollables()
const use = ({ id }: Feature, characterId?: string) => byHand.run('area.use', { areaId: area.id, id, characterId })

const inTurns = (turns: string): string => `${turns} ${turns === '1' ? 'Turn' : 'Turns'}`
const rulesOf = ({ turns, timer, timerTurns, heals }: Feature): string =>
  [
    turns && `Takes ${inTurns(turns)}`,
    timer && `${timer} in ${inTurns(timerTurns)}`,
    heals && 'Heals a Hit Die, once a day',
  ]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <section aria-label="Things to do">
    <h3 class="caption">Things to do</h3>
    <div v-for="feature in area.features" :key="feature.id" class="line" role="group" :aria-label="feature.name">
      <div class="grow">
        <p>
          <b>{{ feature.name }}.</b> <LiveText :text="feature.text" />
          <span v-if="visitOf(campaign.state, area).marks[feature.id]" class="chip well">Done</span>
        </p>
        <p class="dim small">{{ rulesOf(feature) }}</p>
      </div>
      <button v-for="id in feature.tableIds" :key="id" class="button" @click="useTables().open(id)">
        <Dices /> {{ rollables.find((each) => each.id === id)?.name ?? 'Missing table' }}
      </button>
      <WhoMenu v-if="feature.heals" label="Do it" :about="feature.name" @pick="use(feature, $event)" />
      <button v-else-if="rulesOf(feature) || !feature.tableIds.length" class="button" @click="use(feature)">
        Do it
      </button>
    </div>
  </section>
</template>
