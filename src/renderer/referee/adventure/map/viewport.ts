import { computed, onScopeDispose, reactive, watch, type Ref } from 'vue'
import type { GameMap, Point } from '#game/adventures/schema'
import type { Box } from '#game/core/scene'
import { useAdventures } from '../store'

const MOST_SCALE = 8

/** Which part of a map an element shows. */
export function useViewport(element: Readonly<Ref<Element | null>>, map: () => GameMap) {
  const size = reactive({ width: 1, height: 1 })
  const whole = () => ({ x: map().width / 2, y: map().height / 2, zoom: 1 })
  const camera = reactive((useAdventures().cameras[map().id] ??= whole()))
  const fitting = computed(() => Math.min(size.width / map().width, size.height / map().height))
  /** Screen pixels to one of the map's. */
  const scale = computed(() => fitting.value * camera.zoom)
  const box = computed((): Box => {
    const [width, height] = [size.width / scale.value, size.height / scale.value]
    return { x: camera.x - width / 2, y: camera.y - height / 2, width, height }
  })

  const observer = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width && entry.contentRect.height)
      Object.assign(size, { width: entry.contentRect.width, height: entry.contentRect.height })
  })
  watch(element, (target) => target && observer.observe(target))
  onScopeDispose(() => observer.disconnect())

  const within = (value: number, most: number): number => Math.min(most, Math.max(0, value))
  const onMap = (x: number, y: number): Point => [
    Math.round(within(x, map().width)),
    Math.round(within(y, map().height)),
  ]

  function pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = element.value?.getBoundingClientRect() ?? {}
    return onMap(box.value.x + (clientX - left) / scale.value, box.value.y + (clientY - top) / scale.value)
  }

  /** By so many screen pixels. */
  function pan(across: number, down: number): void {
    camera.x = within(camera.x + across / scale.value, map().width)
    camera.y = within(camera.y + down / scale.value, map().height)
  }

  /** The point given stays where it is on the screen. */
  function zoom(factor: number, [x, y]: Point = [camera.x, camera.y]): void {
    const wanted = Math.max(1, Math.min(camera.zoom * factor, MOST_SCALE / fitting.value))
    const kept = camera.zoom / wanted
    Object.assign(camera, { zoom: wanted, x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept })
  }

  const fit = (): void => void Object.assign(camera, whole())
  const centre = computed(() => onMap(camera.x, camera.y))
  const placeOf = ([x, y]: Point) => ({
    left: `${(x - box.value.x) * scale.value}px`,
    top: `${(y - box.value.y) * scale.value}px`,
  })

  return reactive({ box, scale, centre, pointAt, placeOf, pan, zoom, fit })
}
