import type { Habitat } from '#game/core/terms'
import type { CreatureListing } from '#game/library/catalogue'
import type { CreatureType } from '#game/library/terms'

export const HD_BANDS: [text: string, least: number, most: number][] = [
  ['Any HD', 1, Infinity],
  ['1 HD', 1, 1],
  ['2 HD', 2, 2],
  ['3–4 HD', 3, 4],
  ['5–6 HD', 5, 6],
  ['7–9 HD', 7, 9],
  ['10+ HD', 10, Infinity],
]

export const ORDERS = { name: 'By name', weakest: 'Weakest first', strongest: 'Strongest first' }

export interface Filter {
  text: string
  /** A place in `HD_BANDS`. */
  hd: number
  habitat: Habitat | ''
  type: CreatureType | ''
  order: keyof typeof ORDERS
}

export const noFilter = (): Filter => ({ text: '', hd: 0, habitat: '', type: '', order: 'name' })

/** Keeps the order given, by name or by how well each matches, unless another is asked for. */
export function filterCreatures(creatures: CreatureListing[], { hd, habitat, type, order }: Filter): CreatureListing[] {
  const [, least = 1, most = Infinity] = HD_BANDS[hd] ?? []
  const kept = creatures.filter(
    (creature) =>
      (!type || creature.type === type) &&
      (!habitat || creature.habitats.includes(habitat)) &&
      creature.hd.some((size) => size >= least && size <= most),
  )
  if (order === 'weakest') kept.sort((a, b) => Math.min(...a.hd) - Math.min(...b.hd))
  if (order === 'strongest') kept.sort((a, b) => Math.max(...b.hd) - Math.max(...a.hd))
  return kept
}
