import { computed, reactive, ref, watch } from 'vue'
import { rectangle } from '#game/adventures/fog'
import type { GameMap, Point } from '#game/adventures/schema'
import { useCampaign } from '../../stores/campaign'

export type Tool = 'move' | 'rectangle' | 'polygon' | 'pin'

/** What the referee is drawing on a map, a point at a time, whether by mouse or keyboard. */
export function useDrawing(map: () => GameMap) {
  const campaign = useCampaign()
  const tool = ref<Tool>('rectangle')
  const covering = ref(false)
  /** The area that the next pin is for. */
  const areaId = ref('')
  const points = ref<Point[]>([])
  const pointer = ref<Point>([0, 0])

  const outline = computed((): Point[] => {
    const [first] = points.value
    if (!first) return []
    return tool.value === 'rectangle' ? rectangle(first, pointer.value) : [...points.value, pointer.value]
  })

  const cancel = (): void => void (points.value = [])
  watch(tool, cancel)

  function finish(corners = points.value): void {
    if (corners.length >= 3)
      void campaign.run('map.reveal', { id: map().id, corners, covers: covering.value || undefined })
    cancel()
  }

  /** Within `near` pixels, two points count as one: back at its first corner or twice on its last, a polygon closes. */
  function place(point: Point, near: number): void {
    const isAt = (other?: Point): boolean => !!other && Math.hypot(other[0] - point[0], other[1] - point[1]) <= near
    const [first, last] = [points.value[0], points.value.at(-1)]
    pointer.value = point
    if (tool.value === 'move') return
    if (tool.value === 'pin')
      return void (areaId.value && campaign.run('map.pin', { id: map().id, areaId: areaId.value, at: point }))
    if (isAt(first) || isAt(last)) return points.value.length >= 3 ? finish() : undefined
    if (tool.value === 'rectangle' && first) finish(rectangle(first, point))
    else points.value.push(point)
  }

  return reactive({ tool, covering, areaId, pointer, outline, place, cancel })
}
