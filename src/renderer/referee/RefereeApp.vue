<script setup lang="ts">
import { watchEffect } from 'vue'
import CampaignDesk from './shell/CampaignDesk.vue'
import NoticeToast from './shell/NoticeToast.vue'
import { useFileDrop } from './shell/file-drop'
import { lazy } from './shell/lazy'
import { useMenuActions } from './shell/menu-actions'
import { useCampaign } from './stores/campaign'
import { useScreen } from './stores/screen'
import { useSession } from './stores/session'
import WelcomeScreen from './welcome/WelcomeScreen.vue'

const HelpSheet = lazy(() => import('./shell/HelpSheet.vue'))

const session = useSession()
const campaign = useCampaign()
const screen = useScreen()
void session.connect()
useFileDrop()
useMenuActions()
watchEffect(() => (document.title = campaign.path ? `${campaign.state.name} · Petal Screen` : 'Petal Screen'))
</script>

<template>
  <CampaignDesk v-if="campaign.path" :key="campaign.path" />
  <WelcomeScreen v-else-if="session.about" />
  <HelpSheet v-if="screen.sheet" />
  <NoticeToast />
</template>
