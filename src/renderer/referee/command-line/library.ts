import { isNotation } from '#game/dice/notation'
import { parseUsageDie } from '#game/dice/usage'
import { describeHd } from '#game/library/stats'
import type { Intent, Reader } from './intent'
import { wordsOf } from './targets'

const MOST_OFFERED = 5
const FLAGS = ['hidden', 'dormant', 'ally'] as const

export const readDice: Reader = (notation, { run }) =>
  (notation.includes('d') && isNotation(notation)) || parseUsageDie(notation)
    ? [{ preview: `Roll ${notation}`, run: () => run('dice.roll', { notation }) }]
    : []

/** `6 mrur`, `2 mnor 15 6`, `4 warriors 3hd ally`. */
export const readSpawn: Reader = (text, { view, library, run }) => {
  const [, digits, rest = ''] = /^(\d+)\s*(\p{L}.*)$/u.exec(text) ?? []
  const count = Number(digits)
  if (!count) return []
  const words = wordsOf(rest)
  const flags = FLAGS.filter((flag) => words.includes(flag))
  const hd = Number.parseInt(words.find((word) => /^\d+hd$/.test(word)) ?? '') || undefined
  const hp = words.filter((word) => /^\d+$/.test(word)).map(Number)
  const name = words.filter((word) => !/^\d+(hd)?$/.test(word) && !flags.some((flag) => flag === word)).join(' ')
  if (!name) return []
  const options = { count, hd, ...(hp.length && { hp }), ...Object.fromEntries(flags.map((flag) => [flag, true])) }
  const details = [hp.length ? `HP ${hp.join(', ')}` : [], flags].flat()
  const starts = view.state.fightId ? '' : ', and start a fight'
  const intent = (creature: string | { name: string }, title: string, size: string): Intent => ({
    preview: `Add ${count} ${title} (${[`${size} HD`, ...details].join(', ')})${starts}`,
    run: () => run('fight.add', { creature, ...options }),
  })
  const known = library
    .findCreatures(name)
    .slice(0, MOST_OFFERED)
    .map((each) => ({
      ...intent(each.id, each.name, `${hd ?? describeHd(each)}`),
      completion: `${count} ${each.name} `,
    }))
  // Anything can be fought, given its HD.
  const title = name.charAt(0).toUpperCase() + name.slice(1)
  return hd ? [...known, intent({ name: title }, `“${title}”`, `${hd}`)] : known
}

export const readLookup: Reader = (text, { library, screen, run }) =>
  library
    .search(text)
    .slice(0, MOST_OFFERED)
    .flatMap((listing): Intent | [] => {
      const completion = listing.name
      if (listing.kind !== 'table')
        return {
          preview: `Look up ${listing.name}, ${describeHd(listing)} HD`,
          completion,
          run: () => screen.lookUp(listing),
        }
      if (!listing.encounters) return []
      const roll = () => ((screen.pane = 'encounter'), run('encounter.roll', { tableId: listing.id }))
      return { preview: `Roll an encounter: ${listing.name}`, completion, run: roll }
    })
