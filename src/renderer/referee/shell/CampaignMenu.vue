<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import PopMenu from '../../ui/PopMenu.vue'
import TextField from '../../ui/TextField.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useMenu, useScreen } from '../stores/screen'
import { saveCopy } from './menu-actions'

const campaign = useCampaign()
const screen = useScreen()
const open = useMenu('campaign')
</script>

<template>
  <PopMenu v-model:open="open" label="Campaign" align="start" :width="320">
    <template #trigger>
      <button class="row title gold" title="Rename, copy or close this campaign">
        <span class="name clipped">{{ campaign.state.name }}</span> <ChevronDown />
      </button>
    </template>
    <template #default="{ close }">
      <label class="field">
        <span>Campaign name</span>
        <TextField
          :value="campaign.state.name"
          label="Campaign name"
          required
          @commit="campaign.run('campaign.rename', { name: $event }).then(close)"
        />
      </label>
      <p class="dim small">Saved as you play, in {{ campaign.path }}</p>
      <div @click="close">
        <button class="menu-item" @click="saveCopy">Save a copy</button>
        <button class="menu-item" @click="Object.assign(screen, { pane: 'settings', menu: 'backups' })">Backups</button>
        <button class="menu-item" @click="ask('campaign.close')">Close this campaign</button>
        <button class="menu-item" @click="screen.sheet = 'about'">About Petal Screen</button>
      </div>
    </template>
  </PopMenu>
</template>

<style scoped>
.title {
  gap: 2px;
  min-width: 70px;
}
</style>
