<script setup lang="ts">
import type { Area } from '#game/adventures/area-schema'
import { terrainAround } from '#game/adventures/areas'
import type { Adventure } from '#game/adventures/schema'
import { TERRAINS } from '#game/core/terms'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import AreaDiagram from './AreaDiagram.vue'
import EditSwitch from './EditSwitch.vue'
import { useAdventures } from './store'

const SURFACES = wordOptions(TERRAINS.filter((terrain) => terrain !== 'underworld'))

const { adventure } = defineProps<{ adventure: Adventure; areas: Area[] }>()
const campaign = useCampaign()
const adventures = useAdventures()
const edit = (changes: Partial<Pick<Adventure, 'name' | 'notes' | 'terrain'>>) =>
  campaign.run('adventure.edit', { id: adventure.id, ...changes })
</script>

<template>
  <article class="card entry stack scrolls" aria-label="Overview">
    <header class="row">
      <h2 class="grow">Overview</h2>
      <label class="row dim">
        Set in
        <SelectField
          label="Terrain round the adventure"
          :options="SURFACES"
          :model-value="terrainAround(campaign.state, adventure.id)"
          @update:model-value="edit({ terrain: $event })"
        />
      </label>
      <EditSwitch />
    </header>
    <template v-if="adventures.editing">
      <label class="field">
        <span>Name</span>
        <TextField
          class="name"
          label="Adventure name"
          :value="adventure.name"
          required
          @commit="edit({ name: $event })"
        />
      </label>
      <label class="field">
        <span>Background, for you alone</span>
        <TextField label="Background" :value="adventure.notes" :lines="8" @commit="edit({ notes: $event })" />
      </label>
    </template>
    <AreaDiagram v-if="areas.length" :areas />
    <p v-else class="dim">No areas yet. Press “Add an area” for each room or place.</p>
    <p v-if="!adventures.editing" class="notes"><LiveText :text="adventure.notes" /></p>
  </article>
</template>

<style scoped>
.notes {
  white-space: pre-line;
}
</style>
