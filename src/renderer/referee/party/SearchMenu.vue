<script setup lang="ts">
import { Search } from '@lucide/vue'
import { ref } from 'vue'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const open = ref(false)
const traps = ref(false)

async function look(passive: boolean): Promise<void> {
  if (await campaign.run('party.search', { passive, traps: traps.value })) open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" label="Secret tests">
    <template #trigger>
      <button class="button"><Search /> Secret tests</button>
    </template>

    <CheckField v-model="traps">What is hidden is a trap</CheckField>
    <div>
      <button class="menu-item" @click="look(false)">Secret Search: they look <kbd class="end">INT</kbd></button>
      <button class="menu-item" @click="look(true)">Secret Find: they pass by <kbd class="end">PSY</kbd></button>
    </div>
    <p class="dim small">Rolled for everyone at Disadvantage, and shown only to you.</p>
  </PopMenu>
</template>
