<script setup lang="ts">
import { Gift } from '@lucide/vue'
import type { Listing } from '#game/library/catalogue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ item: Listing }>()
const campaign = useCampaign()
</script>

<template>
  <PopMenu v-if="campaign.party.length" :label="`Give ${item.name}`" align="start" :width="220">
    <template #trigger>
      <button class="button"><Gift /> Give to</button>
    </template>
    <template #default="{ close }">
      <button
        v-for="{ id, name } in campaign.party"
        :key="id"
        class="menu-item"
        @click="(campaign.run('magic.giveItem', { characterId: id, id: item.id }), close())"
        v-text="name"
      />
    </template>
  </PopMenu>
</template>
