<script setup lang="ts">
import { ImagePlus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { inOrder } from '#game/adventures/areas'
import FileButton from '../../ui/FileButton.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import ShowButton from '../shell/ShowButton.vue'
import { useCampaign } from '../stores/campaign'
import { addPictureAs } from './files'
import MapBoard from './map/MapBoard.vue'
import { PICTURE_FILES } from './pictures'
import { useAdventures } from './store'

const campaign = useCampaign()
const adventures = useAdventures()
const maps = computed(() => inOrder(adventures.atHand(campaign.state.maps), ({ name }) => name))
const map = computed(() => maps.value.find(({ id }) => id === adventures.mapId) ?? maps.value[0])
</script>

<template>
  <div :class="map ? 'row' : 'empty'">
    <template v-if="map">
      <SelectField
        v-if="maps.length > 1"
        label="Map"
        :options="entryOptions(maps)"
        :model-value="map.id"
        @update:model-value="adventures.mapId = $event"
      />
      <TextField
        class="name quiet grow"
        label="Map name"
        :value="map.name"
        required
        @commit="campaign.run('map.rename', { id: map.id, name: $event })"
      />
      <ShowButton :scene="{ kind: 'map', id: map.id }" />
    </template>
    <p v-else class="dim">
      Drop or paste a picture here. It starts hidden: pin areas on it, and reveal it to the players a piece at a time.
    </p>
    <FileButton
      class="button"
      :class="{ primary: !map }"
      label="Map file"
      :accept="PICTURE_FILES"
      @chosen="addPictureAs('maps', $event)"
    >
      <ImagePlus /> Add a map
    </FileButton>
    <button
      v-if="map"
      class="icon-button"
      aria-label="Delete this map"
      @click="campaign.run('map.remove', { id: map.id })"
    >
      <Trash2 />
    </button>
  </div>
  <MapBoard v-if="map" :key="map.id" :map />
</template>
