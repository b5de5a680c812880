<script setup lang="ts">
import { Hand, MapPin, Pentagon, Square } from '@lucide/vue'
import { computed, watch } from 'vue'
import { areasOf } from '#game/adventures/areas'
import { rectangle } from '#game/adventures/fog'
import type { GameMap } from '#game/adventures/schema'
import SelectField from '../../../ui/SelectField.vue'
import { useCampaign } from '../../stores/campaign'
import { useAdventures } from '../store'
import type { Tool } from './drawing'

const TOOLS = [
  ['move', 'Move', Hand],
  ['rectangle', 'Rectangle', Square],
  ['polygon', 'Polygon', Pentagon],
  ['pin', 'Pin', MapPin],
] as const

const { map } = defineProps<{ map: GameMap }>()
const tool = defineModel<Tool>('tool', { required: true })
const covering = defineModel<boolean>('covering', { required: true })
const areaId = defineModel<string>('areaId', { required: true })
const campaign = useCampaign()
const adventures = useAdventures()
const areas = computed(() => areasOf(campaign.state, adventures.adventure?.id ?? ''))

// Each pin placed moves on to the next area without one.
watch(
  () => map.pins,
  (pins) =>
    (areaId.value = areas.value.find(({ id }) => !pins[id])?.id ?? (areaId.value || (areas.value[0]?.id ?? ''))),
  { immediate: true },
)

function setAll(): void {
  const corners = rectangle([0, 0], [map.width, map.height])
  void campaign.run('map.reveal', { id: map.id, corners, covers: covering.value || undefined, afresh: true })
}
</script>

<template>
  <div class="wrap" role="group" aria-label="Map tools">
    <button
      v-for="[id, name, icon] in TOOLS"
      :key="id"
      class="button"
      :aria-pressed="tool === id"
      :disabled="id === 'pin' && !areas.length"
      @click="tool = id"
    >
      <component :is="icon" /> {{ name }}
    </button>
    <template v-if="tool === 'pin'">
      <SelectField
        v-model="areaId"
        label="Area to pin"
        :options="areas.map(({ id, key, name }) => [id, `${key} ${name}`] as const)"
      />
      <button v-if="map.pins[areaId]" class="button" @click="campaign.run('map.pin', { id: map.id, areaId })">
        Unpin
      </button>
    </template>
    <template v-else-if="tool !== 'move'">
      <SelectField
        label="What a shape does"
        :options="[
          ['reveal', 'Reveals'],
          ['hide', 'Hides'],
        ]"
        :model-value="covering ? 'hide' : 'reveal'"
        @update:model-value="covering = $event === 'hide'"
      />
      <button class="button" @click="setAll">{{ covering ? 'Hide' : 'Reveal' }} all</button>
    </template>
    <slot />
  </div>
</template>

<style scoped>
select {
  max-width: 190px;
}
</style>
