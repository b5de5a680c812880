<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { describeRound } from '#game/combat/order'
import type { Fight } from '#game/combat/schema'
import PopMenu from '../../ui/PopMenu.vue'
import TextField from '../../ui/TextField.vue'
import OddsMenu from '../odds/OddsMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import AddFoesMenu from './AddFoesMenu.vue'
import { nextTurn, useNextStep } from './next-step'
import ParkedFights from './ParkedFights.vue'

const AlliesButton = defineAsyncComponent(() => import('../party/AlliesButton.vue'))

defineProps<{ fight: Fight }>()
const campaign = useCampaign()
const screen = useScreen()
const step = useNextStep()
const won = computed(() => step.value?.won)
</script>

<template>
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
    <button
      class="button"
      :class="{ primary: won && !screen.endingFight }"
      @click="screen.endingFight = !screen.endingFight"
    >
      End fight <kbd v-if="won && !screen.endingFight" aria-hidden="true">Enter</kbd>
    </button>
    <button class="button" :class="{ primary: !won && !screen.endingFight }" @click="nextTurn()">
      {{ fight.round ? 'Next' : 'Roll and begin' }}
      <kbd v-if="!won && !screen.endingFight" aria-hidden="true">Enter</kbd>
    </button>
  </header>
</template>

<style scoped>
/* A long name gives way, so that the buttons keep to one line. */
h1 {
  flex: 1 0 80px;
  max-width: max-content;
}
</style>
