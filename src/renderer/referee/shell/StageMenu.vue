<script setup lang="ts">
import { ChevronDown, Monitor, MonitorOff } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { capitalised } from '#game/core/text'
import PopMenu from '../../ui/PopMenu.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { CHORD } from './keyboard'

const MapProjector = defineAsyncComponent(() => import('../adventure/MapProjector.vue'))
const PageTurner = defineAsyncComponent(() => import('../adventure/PageTurner.vue'))
const StageChoices = defineAsyncComponent(() => import('../adventure/StageChoices.vue'))

const campaign = useCampaign()
const session = useSession()
const showing = computed(() => session.view.scene)
const map = computed(() => session.stage.scene.kind === 'map' && campaign.state.maps[session.stage.scene.id])
const live = computed(() => session.display === 'fullscreen' || session.display === 'windowed')
</script>

<template>
  <MapProjector v-if="map" :key="map.id" :map />
  <PageTurner v-if="'page' in session.view" :view="session.view" />
  <PopMenu label="Player display" :width="250">
    <template #trigger>
      <button class="button">
        <Monitor v-if="live" class="well" />
        <MonitorOff v-else class="dim" />
        <span><span class="optional">Players see: </span>{{ capitalised(showing) }}</span>
        <ChevronDown />
      </button>
    </template>
    <template #default="{ close }">
      <div @click="close">
        <button class="menu-item" :aria-current="showing === 'title'" @click="session.show({ kind: 'title' })">
          Title card
        </button>
        <button
          class="menu-item"
          :aria-current="showing === 'exploration'"
          @click="session.show({ kind: 'exploration' })"
        >
          Exploration
        </button>
        <button
          class="menu-item"
          :aria-current="showing === 'encounter'"
          :disabled="!campaign.state.encounterId"
          @click="session.show({ kind: 'encounter', id: campaign.state.encounterId ?? '' })"
        >
          Encounter
        </button>
        <button
          class="menu-item"
          :aria-current="showing === 'fight'"
          :disabled="!campaign.fight"
          @click="session.show({ kind: 'fight' })"
        >
          Fight
        </button>
        <button class="menu-item" :aria-current="showing === 'blackout'" @click="session.toggleBlackout">
          {{ showing === 'blackout' ? 'Lift the blackout' : 'Blackout' }} <kbd class="end">{{ CHORD }}+B</kbd>
        </button>
      </div>
      <StageChoices @click="close" />
      <h3 class="caption">Display</h3>
      <div @click="close">
        <button v-if="session.about?.host === 'browser'" class="menu-item" @click="session.openDisplay()">
          Open in a window
        </button>
        <template v-else>
          <button class="menu-item" @click="session.openDisplay()">Fullscreen on the other monitor</button>
          <button class="menu-item" @click="session.openDisplay('windowed')">In a window</button>
          <button class="menu-item" :disabled="session.display === 'closed'" @click="ask('display.set', 'closed')">
            Close the display
          </button>
        </template>
      </div>
    </template>
  </PopMenu>
</template>
