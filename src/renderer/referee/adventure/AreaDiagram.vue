<script setup lang="ts">
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { useCampaign } from '../stores/campaign'
import { COLUMNS, layOut, pathOf } from './diagram'
import { statusOf } from './status'
import { useAdventures } from './store'

const { areas } = defineProps<{ areas: Area[] }>()
const campaign = useCampaign()
const adventures = useAdventures()
const diagram = computed(() => layOut(areas))
const nodes = computed(() => diagram.value.nodes.map(({ area }) => ({ area, status: statusOf(campaign.state, area) })))
</script>

<template>
  <div class="diagram" role="group" aria-label="Diagram of the areas" :style="{ '--columns': COLUMNS }">
    <svg :viewBox="`0 0 ${COLUMNS} ${Math.ceil(areas.length / COLUMNS)}`" preserveAspectRatio="none" aria-hidden="true">
      <path
        v-for="(link, lane) in diagram.links"
        :key="lane"
        :d="pathOf(link, lane)"
        :class="{ secret: link.secret }"
      />
    </svg>
    <button
      v-for="{ area, status } in nodes"
      :key="area.id"
      :class="status?.tone"
      @click="adventures.openArea(area.id)"
    >
      <span class="row">
        <b class="grow">{{ area.key }}</b> {{ status?.word }}
      </span>
      <span class="clipped" :title="area.name">{{ area.name }}</span>
    </button>
  </div>
  <p class="dim small">A line is an exit, and a dashed one is hidden. Edit an area to add more.</p>
</template>

<style scoped>
.diagram {
  position: relative;
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-auto-rows: 68px;
}
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
path {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}
path.secret {
  stroke-dasharray: 4 3;
}
button {
  position: relative;
  display: grid;
  margin: 11px 13px;
  padding: 4px 8px;
  border: 1px solid var(--tone, var(--line));
  border-radius: 8px;
  background: var(--raised);
  font-size: 12px;
}
button:hover {
  border-color: var(--ink);
}
.clipped {
  color: var(--ink);
}
@container (max-width: 700px) {
  button {
    margin-inline: 6px;
    padding-inline: 5px;
  }
}
</style>
