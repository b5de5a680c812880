<script setup lang="ts">
import type { GameMap } from '#game/adventures/schema'
import { pictureUrl } from '../pictures'

defineProps<{ map: GameMap }>()
</script>

<template>
  <mask id="map-fog">
    <rect :width="map.width" :height="map.height" fill="#fff" />
    <polygon
      v-for="({ corners, covers }, index) in map.shapes"
      :key="index"
      :points="corners.join(' ')"
      :fill="covers ? '#fff' : '#000'"
      fill-rule="evenodd"
      shape-rendering="crispEdges"
    />
  </mask>
  <rect :width="map.width" :height="map.height" fill="#fff" />
  <image :href="pictureUrl(map.picture)" :width="map.width" :height="map.height" />
  <rect :width="map.width" :height="map.height" fill="#241447" opacity="0.66" mask="url(#map-fog)" />
</template>
