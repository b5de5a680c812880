import type { Area } from '#game/adventures/area-schema'

export const COLUMNS = 4

interface Node {
  area: Area
  column: number
  row: number
}

interface Link {
  from: Node
  to: Node
  secret: boolean
}

/** Each area followed by all that can be reached from it, so that linked areas come together. */
function walkingOrder(areas: Area[]): Area[] {
  const neighbours = new Map(areas.map(({ id }): [string, Area[]] => [id, []]))
  const byId = new Map(areas.map((area) => [area.id, area]))
  for (const area of areas)
    for (const beyond of area.exits.flatMap(({ to }) => byId.get(to) ?? [])) {
      neighbours.get(area.id)?.push(beyond)
      neighbours.get(beyond.id)?.push(area)
    }
  const walked = new Set<Area>()
  const walk = (area: Area): void => {
    if (walked.has(area)) return
    walked.add(area)
    neighbours.get(area.id)?.forEach(walk)
  }
  areas.forEach(walk)
  return [...walked]
}

export function layOut(areas: Area[]): { nodes: Node[]; links: Link[] } {
  const nodes = walkingOrder(areas).map((area, index) => ({
    area,
    column: index % COLUMNS,
    row: Math.floor(index / COLUMNS),
  }))
  const byId = new Map(nodes.map((node) => [node.area.id, node]))
  const links = nodes.flatMap((from) =>
    from.area.exits.flatMap((exit) => {
      const to = byId.get(exit.to)
      return to ? { from, to, secret: !!exit.behind } : []
    }),
  )
  return { nodes, links }
}

/** In cells. Neighbours are joined directly, and others along the gaps, so that no link seems to touch a third area. */
export function pathOf({ from, to }: Link, lane: number): string {
  const [x1, y1, x2, y2] = [from.column + 0.5, from.row + 0.5, to.column + 0.5, to.row + 0.5]
  if (Math.abs(x1 - x2) + Math.abs(y1 - y2) === 1) return `M${x1} ${y1}L${x2} ${y2}`
  const shift = ((lane % 5) - 2) * 0.04
  const down = y2 >= y1 ? 0.5 : -0.5
  const [leaving, arriving] = [y1 + down + shift, (y1 === y2 ? y2 + down : y2 - down) + shift]
  const gap = x2 + (x2 > x1 || x2 === COLUMNS - 0.5 ? -0.5 : 0.5) + shift / 2
  const across = leaving === arriving ? '' : `H${gap}V${arriving}`
  return `M${x1 + 0.2 + shift} ${y1}V${leaving}${across}H${x2 - 0.2 + shift}V${y2}`
}
