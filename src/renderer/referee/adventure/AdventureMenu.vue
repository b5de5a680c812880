<script setup lang="ts">
import { ChevronDown, FileDown, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { inOrder } from '#game/adventures/areas'
import type { Adventure } from '#game/adventures/schema'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import AdventureStarts from './AdventureStarts.vue'
import { exportAdventure } from './files'
import { useAdventures } from './store'

defineProps<{ adventure: Adventure }>()
const campaign = useCampaign()
const adventures = useAdventures()
const all = computed(() => inOrder(Object.values(campaign.state.adventures), ({ name }) => name))
</script>

<template>
  <PopMenu label="Adventures">
    <template #trigger>
      <button class="button">Adventures <ChevronDown /></button>
    </template>
    <template #default="{ close }">
      <div @click="close">
        <button
          v-for="{ id, name } in all"
          :key="id"
          class="menu-item"
          :aria-current="id === adventure.id"
          @click="adventures.openAdventure(id)"
        >
          {{ name }}
        </button>
      </div>
      <h3 class="caption">This one</h3>
      <div @click="close">
        <button class="menu-item" @click="exportAdventure(adventure.id)"><FileDown /> Export to a file</button>
        <button class="menu-item" @click="campaign.run('adventure.remove', { id: adventure.id })">
          <Trash2 /> Delete, with its maps and handouts
        </button>
      </div>
      <h3 class="caption">Another</h3>
      <div><AdventureStarts look="menu-item" @chosen="close" /></div>
    </template>
  </PopMenu>
</template>
