<script setup lang="ts">
import { watch } from 'vue'
import CommandLine from '../command-line/CommandLine.vue'
import { useRecapOnOpening } from '../journal/recap'
import ComingUp from '../side/ComingUp.vue'
import LogList from '../side/LogList.vue'
import NeedsYou from '../side/NeedsYou.vue'
import PlayersMiniature from '../side/PlayersMiniature.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import { lazy } from './lazy'
import NavRail from './NavRail.vue'
import { PANES } from './panes'
import { useShortcuts } from './shortcuts'
import TopBar from './TopBar.vue'
import TroubleBanner from './TroubleBanner.vue'

const PeekCard = lazy(() => import('./PeekCard.vue'))

const campaign = useCampaign()
const screen = useScreen()
useShortcuts()
useRecapOnOpening()

// The desk turns to whatever has just begun.
watch(
  () => campaign.state.fightId,
  (id) => {
    screen.endingFight = false
    if (id) screen.pane = 'fight'
  },
)
watch(
  () => campaign.state.prompts.find(({ kind }) => kind === 'arrival')?.id,
  (id) => id && !campaign.fight && (screen.pane = 'encounter'),
)
</script>

<template>
  <div class="desk">
    <TopBar />
    <TroubleBanner />
    <NavRail />
    <main class="stack">
      <component :is="PANES[screen.pane].component" />
      <CommandLine />
    </main>
    <aside aria-label="At the table">
      <NeedsYou />
      <ComingUp />
      <LogList />
      <PlayersMiniature />
    </aside>
    <PeekCard v-if="screen.peek" v-bind="screen.peek" />
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / 76px minmax(0, 1fr) clamp(240px, 23.3vw, 400px);
  height: 100vh;
  overflow: hidden;
}
main {
  grid-row: 3;
  padding: 10px 16px;
  contain: strict;
  container-type: inline-size;
}
aside {
  display: flex;
  flex-direction: column;
  grid-row: 3;
  gap: 10px;
  padding: 10px 14px 12px;
  border-left: 1px solid var(--line);
  background: var(--panel);
  font-size: 13px;
  contain: strict;
}
@media (max-width: 1100px) {
  main {
    padding: 6px 10px 8px;
  }
  aside {
    gap: 6px;
    padding: 6px 10px 8px;
  }
}
</style>
