<script setup lang="ts">
import { ChevronDown, Monitor, MonitorOff, Wifi } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { capitalised, plural } from '#game/core/text'
import PopMenu from '../../ui/PopMenu.vue'
import { useSharing } from '../sharing/store'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import SceneChoices from './SceneChoices.vue'

const MapProjector = defineAsyncComponent(() => import('../adventure/MapProjector.vue'))
const PageTurner = defineAsyncComponent(() => import('../adventure/PageTurner.vue'))
const SharePanel = defineAsyncComponent(() => import('../sharing/SharePanel.vue'))
const StageChoices = defineAsyncComponent(() => import('../adventure/StageChoices.vue'))

const campaign = useCampaign()
const session = useSession()
const sharing = useSharing()
const map = computed(() => session.stage.scene.kind === 'map' && campaign.state.maps[session.stage.scene.id])
const live = computed(
  () => session.display === 'fullscreen' || session.display === 'windowed' || !!sharing.share?.screens,
)
</script>

<template>
  <MapProjector v-if="map" :key="map.id" :map />
  <PageTurner v-if="'page' in session.view" :view="session.view" />
  <PopMenu label="Player display" :width="sharing.share ? 540 : 250">
    <template #trigger>
      <button class="button">
        <Monitor v-if="live" class="well" />
        <MonitorOff v-else class="dim" />
        <span><span class="optional">Players see: </span>{{ capitalised(session.view.scene) }}</span>
        <span
          v-if="sharing.share"
          class="row shared"
          :title="`Shared: ${plural(sharing.share.screens, 'screen')} watching`"
          ><Wifi />{{ sharing.share.screens }}</span
        >
        <ChevronDown />
      </button>
    </template>
    <template #default="{ close }"
      ><div class="columns">
        <SharePanel v-if="sharing.share" :share="sharing.share" />
        <div>
          <SceneChoices @click="close" />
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
          <button class="menu-item" @click="ask(sharing.share ? 'sharing.stop' : 'sharing.start')">
            {{ sharing.share ? 'Stop sharing' : 'Share to TVs and phones' }}
          </button>
        </div>
      </div>
    </template>
  </PopMenu>
</template>

<style scoped>
.shared {
  gap: 3px;
}
.columns > div :deep(h3) {
  margin: 8px 8px 0;
}
.columns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 16px;
  align-items: start;
}
</style>
