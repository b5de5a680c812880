<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { lazy } from '../shell/lazy'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
// Not lazy: until it is there, the Enter that should accept it would play a turn.
import EndChecklist from './EndChecklist.vue'
import FightHeader from './FightHeader.vue'
import FightIdle from './FightIdle.vue'
import TurnOrder from './TurnOrder.vue'

const SelectionBar = lazy(() => import('./SelectionBar.vue'))

const campaign = useCampaign()
const screen = useScreen()
const fight = computed(() => campaign.fight)

// The bar takes room from the list, and must not cover whoever was picked.
const pane = useTemplateRef('pane')
const showPicked = (): void => pane.value?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
</script>

<template>
  <section ref="pane" class="pane" aria-label="Fight">
    <template v-if="fight">
      <FightHeader :fight />
      <EndChecklist v-if="screen.endingFight" :fight />
      <TurnOrder :fight />
    </template>
    <FightIdle v-else />
    <SelectionBar v-if="screen.selection.length" @opened="showPicked" />
  </section>
</template>
