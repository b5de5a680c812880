import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need, setFlag } from '../core/play'
import { idSchema, nameSchema } from '../core/value-schema'
import { renewForTheNight } from '../magic/abilities'
import type { MagicState } from '../magic/schema'
import { addPage, type JournalGame } from './pages'
import { pageKindSchema, pageTextSchema } from './schema'

export interface NightMarker {
  /** Logs a line with which a game night begins, however soon after the last. */
  beginNight(text: string): void
}

const command = commandsFor<JournalGame & NightMarker & { state: MagicState }>()

export const journalCommands = {
  'journal.add': command(
    'Add to the journal',
    { kind: pageKindSchema, name: nameSchema, text: pageTextSchema.optional() },
    (game, { kind, name, text }) => void addPage(game, kind, name, text),
  ),

  'journal.edit': command(
    'Write in the journal',
    {
      id: idSchema,
      name: nameSchema.optional(),
      text: pageTextSchema.optional(),
      shared: z.boolean().optional(),
      done: z.boolean().optional(),
    },
    (game, { id, shared, done, ...words }) => {
      const page = need(game.state.journal, id, 'page')
      Object.assign(page, words)
      if (shared) page.sharedAt ??= game.state.clock
      else if (shared === false) delete page.sharedAt
      if (done && !page.done) game.log?.(`Mission over: ${page.name}`)
      setFlag(page, 'done', done)
    },
  ),

  'journal.remove': command('Delete a journal page', { id: idSchema }, ({ state }, { id }) => {
    need(state.journal, id, 'page')
    delete state.journal[id]
  }),

  'journal.night': command('Begin a game night', {}, (game) => {
    renewForTheNight(game.state)
    game.beginNight('A game night begins')
  }),
}
