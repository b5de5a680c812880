import type { Play } from '../core/play'
import { fold } from '../core/text'
import type { JournalPage, JournalState } from './schema'
import type { PageKind } from './terms'

export type JournalGame = Play & { state: JournalState }

const MET = { person: 'Met', clan: 'Had dealings with', mission: 'Mission:' }

export function addPage(game: JournalGame, kind: PageKind, name: string, text = ''): JournalPage {
  const id = game.newId()
  if (kind !== 'note') game.log?.(`${MET[kind]} ${name}`)
  return (game.state.journal[id] = { id, kind, name, text, time: game.state.clock })
}

/** Enters a person, clan or mission in the journal, unless it is there already. Its page starts secret. */
export function meet(game: JournalGame, kind: keyof typeof MET, name: string, text?: string): JournalPage {
  const known = Object.values(game.state.journal).find((page) => page.kind === kind && fold(page.name) === fold(name))
  return known ?? addPage(game, kind, name, text)
}

const collator = new Intl.Collator('en', { numeric: true })

export const oldestFirst = (a: JournalPage, b: JournalPage): number =>
  a.time - b.time || collator.compare(a.name, b.name)

export const pagesOf = ({ journal }: JournalState): JournalPage[] => Object.values(journal).sort(oldestFirst)
