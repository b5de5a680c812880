<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { areasOf } from '#game/adventures/areas'
import type { Adventure } from '#game/adventures/schema'
import VirtualList from '../../ui/VirtualList.vue'
import { added } from '../stores/added'
import { useCampaign } from '../stores/campaign'
import AdventureOverview from './AdventureOverview.vue'
import AreaEditor from './editor/AreaEditor.vue'
import AreaSheet from './play/AreaSheet.vue'
import { statusOf } from './status'
import { selectName, useAdventures } from './store'

const { adventure } = defineProps<{ adventure: Adventure }>()
const campaign = useCampaign()
const adventures = useAdventures()
const areas = computed(() => areasOf(campaign.state, adventure.id))
const current = computed(() => areas.value.findIndex(({ id }) => id === adventures.area?.id))

async function addArea(): Promise<void> {
  const id = await added('areas', () => campaign.run('area.add', { adventureId: adventure.id }))
  if (!id) return
  adventures.openArea(id)
  adventures.editing = true
  await selectName()
}
</script>

<template>
  <div class="split">
    <nav class="stack" aria-label="Areas">
      <button class="menu-item" :aria-current="!adventures.area" @click="adventures.openAdventure(adventure.id)">
        Overview
      </button>
      <VirtualList v-if="areas.length" v-slot="{ item }" :items="areas" :row-height="32" :current>
        <button class="menu-item" :aria-current="item.id === adventures.area?.id" @click="adventures.openArea(item.id)">
          <kbd>{{ item.key }}</kbd>
          <span class="grow clipped">{{ item.name }}</span>
          <span class="small status" :class="statusOf(campaign.state, item)?.tone">
            {{ statusOf(campaign.state, item)?.word }}
          </span>
        </button>
      </VirtualList>
      <button class="button" :class="{ primary: !areas.length }" @click="addArea"><Plus /> Add an area</button>
    </nav>
    <AdventureOverview v-if="!adventures.area" :adventure :areas />
    <AreaEditor v-else-if="adventures.editing" :key="`edit ${adventures.area.id}`" :area="adventures.area" />
    <AreaSheet v-else :key="adventures.area.id" :area="adventures.area" />
  </div>
</template>

<style scoped>
nav {
  gap: 2px;
}
kbd {
  min-width: 26px;
}
.status {
  flex: none;
}
</style>
