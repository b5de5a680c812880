import { capitalised } from '#game/core/text'
import type { Listing } from '#game/library/catalogue'
import { searcher } from '#game/library/search'
import { describeHd } from '#game/library/stats'
import { rollEncounter } from '../encounter/roll'
import { findablesIn } from './findables'
import type { Desk, Intent, Reader } from './intent'
import { wordsOf } from './targets'

const MOST_OFFERED = 5
const FLAGS = ['hidden', 'dormant', 'ally'] as const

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
  const title = capitalised(name)
  return hd ? [...known, intent({ name: title }, `“${title}”`, `${hd}`)] : known
}

interface Match {
  name: string
  aliases?: string[]
  preview: string
  run(): unknown
}

function matchOf(listing: Listing, desk: Desk): Match {
  const { id, name, aliases } = listing
  if (listing.kind === 'table' && listing.encounters)
    return { name, aliases, preview: `Roll an encounter: ${name}`, run: () => rollEncounter(desk, { tableId: id }) }
  const what =
    listing.kind === 'creature'
      ? `, ${describeHd(listing)} HD`
      : ` (${listing.kind})${'summary' in listing && listing.summary ? `: ${listing.summary}` : ''}`
  return { name, aliases, preview: `Look up ${name}${what}`, run: () => desk.screen.lookUp(listing) }
}

/** The best of the campaign and the best of the library, ranked together. */
export const readLookup: Reader = (text, desk) => {
  const inCampaign = findablesIn(desk.view.state).search(text).slice(0, MOST_OFFERED)
  const inLibrary = desk.library.search(text).slice(0, MOST_OFFERED)
  const matches = [
    ...inCampaign.map(({ name, what, open }): Match => ({ name, preview: `Open ${name} (${what})`, run: open })),
    ...inLibrary.map((listing) => matchOf(listing, desk)),
  ]
  return searcher(matches)(text)
    .slice(0, MOST_OFFERED)
    .map(({ name, preview, run }) => ({ preview, completion: name, run }))
}
