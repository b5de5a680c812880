import uFuzzy from '@leeoniya/ufuzzy'
import { fold } from '../core/text'

interface Searchable {
  name: string
  aliases?: readonly string[]
}

let fuzzy: uFuzzy | undefined
/** Slow to make, and most searches end before it is wanted. */
const oneTypo = (): uFuzzy =>
  (fuzzy ??= new uFuzzy({
    intraMode: 1,
    intraIns: 1,
    intraSub: 1,
    intraTrn: 1,
    intraDel: 1,
    intraSlice: [0, Infinity],
  }))
const SHORTEST_FORGIVEN = 4
const LONGEST_FORGIVEN = 40

/** A search over `entries`: whole names first, then beginnings, then parts, then words in any order, then one typo. */
export function searcher<Entry extends Searchable>(entries: readonly Entry[], keyOf = fold): (text: string) => Entry[] {
  const owners: Entry[] = []
  const keys: string[] = []
  for (const entry of entries)
    for (const name of [entry.name, ...(entry.aliases ?? [])]) {
      owners.push(entry)
      keys.push(keyOf(name))
    }

  return (text) => {
    if (!text.trim()) return [...entries]
    const wanted = fold(text)
    if (!wanted) return []
    const whole: number[] = []
    const begins: number[] = []
    const within: number[] = []
    keys.forEach((key, index) => {
      const at = key.indexOf(wanted)
      if (at >= 0) (at ? within : key === wanted ? whole : begins).push(index)
    })
    const gap = (index: number): number => Math.abs((keys[index]?.length ?? 0) - wanted.length)
    const closestFirst = (found: number[]): number[] => found.sort((a, b) => gap(a) - gap(b))
    let found = [...whole, ...closestFirst(begins), ...closestFirst(within)]
    const words = text.split(' ').map(fold).filter(Boolean)
    if (!found.length && words.length > 1)
      found = closestFirst(keys.flatMap((key, index) => (words.every((word) => key.includes(word)) ? index : [])))
    if (!found.length && wanted.length >= SHORTEST_FORGIVEN && wanted.length <= LONGEST_FORGIVEN)
      found = closestFirst(oneTypo().filter(keys, wanted) ?? [])
    return [...new Set(found.map((index) => owners[index] as Entry))]
  }
}
