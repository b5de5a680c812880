<script setup lang="ts">
import { Crosshair, Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { titleOfArea } from '#game/adventures/areas'
import type { GameMap } from '#game/adventures/schema'
import { useCampaign } from '../../stores/campaign'
import { statusOf } from '../status'
import { useAdventures } from '../store'
import { useDrawing } from './drawing'
import FollowSwitch from './FollowSwitch.vue'
import MapFog from './MapFog.vue'
import MapTools from './MapTools.vue'
import { useViewport } from './viewport'

const ZOOM_STEP = 1.4
/** These two are in screen pixels. */
const NEAR = 8
const KEY_STEP = 16
const HINTS = {
  move: 'Drag to move, and scroll to zoom. Click a pin to open its area.',
  rectangle: 'Drag out a rectangle. The players see none of what is shaded.',
  polygon: 'Click each corner, and the first again to finish. Esc starts over.',
  pin: 'Click where the area is. The players never see pins.',
}

const { map } = defineProps<{ map: GameMap }>()
const campaign = useCampaign()
const adventures = useAdventures()
const board = useTemplateRef('board')
const view = useViewport(board, () => map)
const drawing = useDrawing(() => map)
const byKeyboard = ref(false)
let draggedFrom: PointerEvent | undefined

const pins = computed(() =>
  Object.entries(map.pins).flatMap(([id, at]) => {
    const area = campaign.state.areas[id]
    return area ? { area, at, status: statusOf(campaign.state, area) } : []
  }),
)

function press(event: PointerEvent): void {
  byKeyboard.value = false
  board.value?.setPointerCapture(event.pointerId)
  if (event.button || drawing.tool === 'move') draggedFrom = event
  else drawing.place(view.pointAt(event), NEAR / view.scale)
}

function move(event: PointerEvent): void {
  if (!draggedFrom) return void (drawing.pointer = view.pointAt(event))
  view.pan(draggedFrom.clientX - event.clientX, draggedFrom.clientY - event.clientY)
  draggedFrom = event
}

function release(event: PointerEvent): void {
  if (!draggedFrom && drawing.tool === 'rectangle' && drawing.outline.length)
    drawing.place(view.pointAt(event), NEAR / view.scale)
  draggedFrom = undefined
}

function onKey(event: KeyboardEvent): void {
  const step = event.shiftKey ? 5 * KEY_STEP : KEY_STEP
  const actions: Partial<Record<string, () => void>> = {
    ArrowLeft: () => view.pan(-step, 0),
    ArrowRight: () => view.pan(step, 0),
    ArrowUp: () => view.pan(0, -step),
    ArrowDown: () => view.pan(0, step),
    '+': () => view.zoom(ZOOM_STEP),
    '-': () => view.zoom(1 / ZOOM_STEP),
    ' ': () => drawing.place(view.centre, NEAR / view.scale),
    Escape: drawing.cancel,
  }
  const action = actions[event.key]
  if (!action || event.target !== board.value || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  event.stopPropagation()
  action()
  if (event.key !== 'Escape') byKeyboard.value = true
  drawing.pointer = view.centre
}
</script>

<template>
  <MapTools v-model:tool="drawing.tool" v-model:covering="drawing.covering" v-model:area-id="drawing.areaId" :map>
    <button class="icon-button end" aria-label="Zoom out" @click="view.zoom(1 / ZOOM_STEP)"><ZoomOut /></button>
    <button class="icon-button" aria-label="Zoom in" @click="view.zoom(ZOOM_STEP)"><ZoomIn /></button>
    <button class="icon-button" aria-label="Fit the whole map" @click="view.fit"><Maximize /></button>
  </MapTools>
  <div
    ref="board"
    class="board"
    role="application"
    aria-label="Map. Arrows move it, plus and minus zoom, and Space clicks at the centre."
    tabindex="0"
    :data-tool="drawing.tool"
    @pointerdown="press"
    @pointermove="move"
    @pointerup="release"
    @keydown="onKey"
    @contextmenu.prevent
    @wheel.prevent="view.zoom(Math.exp(-$event.deltaY / 400), view.pointAt($event))"
  >
    <svg class="sheet" :viewBox="`${view.box.x} ${view.box.y} ${view.box.width} ${view.box.height}`" aria-hidden="true">
      <MapFog :map />
      <polygon class="outline" :points="drawing.outline.join(' ')" />
    </svg>
    <button
      v-for="{ area, at, status } in pins"
      :key="area.id"
      class="pin"
      :class="status?.tone"
      :style="view.placeOf(at)"
      :title="[titleOfArea(area), status?.word].filter(Boolean).join(': ')"
      :aria-label="titleOfArea(area)"
      @pointerdown.stop
      @click="adventures.openArea(area.id)"
    >
      {{ area.key }}
    </button>
    <Crosshair v-if="byKeyboard" class="sight gold" />
  </div>
  <div class="row small">
    <p class="dim grow">{{ HINTS[drawing.tool] }}</p>
    <FollowSwitch :id="map.id" :box="view.box" />
  </div>
</template>

<style scoped>
.board {
  flex: 1;
  border-radius: 10px;
  background: #000;
  contain: strict;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
.board[data-tool='move'] {
  cursor: grab;
}
.sheet {
  width: 100%;
  height: 100%;
}
.outline {
  fill: #e2b65a33;
  stroke: #e2b65a;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}
.pin,
.sight {
  position: absolute;
  top: 50%;
  left: 50%;
  translate: -50% -50%;
}
.pin {
  min-width: 26px;
  padding: 0 4px;
  border: 2px solid currentColor;
  border-radius: 13px;
  background: var(--panel);
  font: 700 12px/22px var(--text);
  text-align: center;
  white-space: nowrap;
}
</style>
