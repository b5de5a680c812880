import type { Vocabulary } from '../command-line/intent'
import { plain } from '../command-line/words'
import { addPage } from './add-page'
import { useJournal } from './store'

export const journalVocabulary: Vocabulary = {
  title: 'Journal',
  actions: [
    plain('recap', 'Show where play stopped', () => useJournal().turnTo('recap')),
    {
      word: 'log',
      label: 'Search the whole log',
      usage: ['log qol'],
      read: (_, text) => () => {
        const journal = useJournal()
        journal.search = text
        journal.turnTo('log')
      },
    },
    plain('backups', 'Restore a backup, or make one', ({ screen }) =>
      Object.assign(screen, { pane: 'settings', menu: 'backups' }),
    ),
    {
      word: 'write',
      label: 'Begin a note in the journal',
      usage: ['write Rumours'],
      read: (_, name) => () => addPage('note', name || 'New note'),
    },
    {
      word: 'met',
      label: 'Enter a person in the journal',
      usage: ['met Lady Dijáya'],
      read: ({ run }, name) => (name ? () => run('journal.add', { kind: 'person', name }) : {}),
    },
  ],
  findables: {
    journal: (page) => ({ name: page.name, what: page.kind, open: () => useJournal().openPage(page) }),
  },
}
