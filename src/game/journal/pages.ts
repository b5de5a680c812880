import type { Play } from '../core/play'
import { naturally } from '../library/order'
import type { JournalPage, JournalState } from './schema'
import type { PageKind } from './terms'

export type JournalGame = Play & { state: JournalState }

const MET = { person: 'Met', clan: 'Had dealings with', mission: 'Mission:' }

/** A page starts secret. All but a note are logged as met. */
export function addPage(game: JournalGame, kind: PageKind, name: string, text = ''): JournalPage {
  const id = game.newId()
  if (kind !== 'note') game.log?.(`${MET[kind]} ${name}`)
  return (game.state.journal[id] = { id, kind, name, text, time: game.state.clock })
}

export const oldestFirst = (a: JournalPage, b: JournalPage): number => a.time - b.time || naturally(a.name, b.name)

export const pagesOf = ({ journal }: JournalState): JournalPage[] => Object.values(journal).sort(oldestFirst)
