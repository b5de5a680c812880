<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import PopMenu from '../../ui/PopMenu.vue'
import OddsChart from './OddsChart.vue'
import { percent } from './percent'
import { useOdds } from './use-odds'

/** Long enough that a run of quick keys never competes with the simulation for a core. */
const PAUSE_MS = 700
const odds = useOdds(() => undefined, PAUSE_MS)
</script>

<template>
  <PopMenu v-if="odds" label="Odds from here" :width="400">
    <template #trigger>
      <button class="button" :class="{ dim: odds.stale }" title="The odds from here">
        Win {{ percent(odds.won, odds.fights) }} <ChevronDown />
      </button>
    </template>
    <OddsChart :odds explained />
  </PopMenu>
</template>
