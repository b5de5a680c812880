<script setup lang="ts">
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import { isCounted, type Band, type Tile } from '../layout/groups'
import { em } from '../layout/screen'

defineProps<{ band: Band; tile: Tile; columns: number; countSize: number; centred?: boolean }>()
</script>

<template>
  <div v-if="isCounted(band)" class="tv-counted" :style="{ fontSize: em(countSize) }">
    {{ band.wounded ? `${band.wounded} wounded` : 'None wounded' }}
  </div>
  <div
    v-else
    class="tv-members"
    :class="{ 'tv-centred': centred, 'tv-plated': !tile.worded, 'tv-bare': !tile.emblemSize }"
    :style="{
      width: em((columns + 0.1) * tile.width),
      '--tile-width': em(tile.width),
      '--tile-height': em(tile.height),
      '--letter-size': em(tile.letterSize),
      '--emblem-size': em(tile.emblemSize ?? 0),
    }"
  >
    <div
      v-for="{ letter, state } in band.lettered"
      :key="letter"
      v-memo="[state, tile.emblemSize, tile.worded, band.emblem]"
      class="tv-member"
      :data-state="state"
    >
      <CreatureEmblem v-if="tile.emblemSize" class="tv-figure" :name="band.emblem" />
      <div class="tv-letter">{{ letter.toUpperCase() }}</div>
      <div v-if="tile.worded && state === 'wounded'">Wounded</div>
    </div>
  </div>
</template>

<style scoped>
.tv-counted {
  color: var(--dim);
}
.tv-members {
  display: flex;
  flex-wrap: wrap;
}
.tv-centred {
  justify-content: center;
}
.tv-member {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: var(--tile-width);
  height: var(--tile-height);
  /* Containing paint too would give each of hundreds a clip for the compositor to sort out in every frame. */
  contain: size;
}
.tv-bare .tv-member {
  justify-content: center;
}
.tv-member[data-state='wounded'] {
  color: var(--hurt);
}
.tv-figure {
  font-size: var(--emblem-size);
}
.tv-letter {
  width: 90%;
  border-radius: 0.25em;
  font: 700 var(--letter-size) / 1.25 var(--names);
  text-align: center;
}
.tv-bare .tv-letter {
  background: var(--raised);
}
/* Dark on light, so that it differs by more than its hue. */
.tv-plated [data-state='wounded'] .tv-letter {
  background: var(--hurt);
  color: var(--on-gold);
}
</style>
