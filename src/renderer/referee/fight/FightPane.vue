<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { enemiesStanding } from '#game/combat/fight'
import { describeRound } from '#game/combat/order'
import PopMenu from '../../ui/PopMenu.vue'
import TextField from '../../ui/TextField.vue'
import OddsMenu from '../odds/OddsMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import AddFoesMenu from './AddFoesMenu.vue'
import FightIdle from './FightIdle.vue'
import ParkedFights from './ParkedFights.vue'
import TurnOrder from './TurnOrder.vue'

const AlliesButton = defineAsyncComponent(() => import('../party/AlliesButton.vue'))
const EndChecklist = defineAsyncComponent(() => import('./EndChecklist.vue'))
const SelectionBar = defineAsyncComponent(() => import('./SelectionBar.vue'))

const campaign = useCampaign()
const screen = useScreen()
const fight = computed(() => campaign.fight)
const won = computed(() => !!fight.value && !enemiesStanding(campaign.state, fight.value).length)

// The bar takes room from the list, and must not cover whoever was picked.
const pane = useTemplateRef('pane')
const showPicked = (): void => pane.value?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
</script>

<template>
  <section ref="pane" class="pane" aria-label="Fight">
    <template v-if="fight">
      <header>
        <h1 class="clipped">{{ fight.name }}</h1>
        <span class="chip gold">{{ describeRound(fight) }}</span>
        <span class="end" />
        <OddsMenu v-if="!won" />
        <PopMenu label="This fight">
          <template #trigger>
            <button class="icon-button" aria-label="More about this fight"><Ellipsis /></button>
          </template>
          <template #default="{ close }">
            <label class="field">
              <span>Name, for your eyes only</span>
              <TextField
                :value="fight.name"
                label="Name of the fight"
                required
                @commit="campaign.run('fight.rename', { name: $event })"
              />
            </label>
            <div @click="close">
              <button class="menu-item" @click="campaign.run('fight.morale', {})">Check morale</button>
              <button class="menu-item" @click="campaign.run('fight.park', {})">Park this fight</button>
            </div>
            <ParkedFights @click="close" />
          </template>
        </PopMenu>
        <AlliesButton />
        <AddFoesMenu />
        <button class="button" :class="{ primary: won }" @click="screen.endingFight = !screen.endingFight">
          End fight
        </button>
        <button class="button" :class="{ primary: !won }" @click="campaign.run('fight.next', {})">
          {{ fight.round ? 'Next' : 'Roll and begin' }} <kbd aria-hidden="true">Enter</kbd>
        </button>
      </header>
      <EndChecklist v-if="screen.endingFight" :fight />
      <TurnOrder :fight />
    </template>
    <FightIdle v-else />
    <SelectionBar v-if="screen.selection.length" @opened="showPicked" />
  </section>
</template>

<style scoped>
/* A long name gives way, so that the buttons keep to one line. */
h1 {
  flex: 1 0 80px;
  max-width: max-content;
}
</style>
