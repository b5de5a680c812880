import type { Action, Vocabulary } from '../command-line/intent'
import { plain } from '../command-line/words'

const workshop = async () => (await import('./store')).useWorkshop()

const creating = (word: string, shelf: 'creatures' | 'tables', label: string): Action => ({
  word,
  label,
  usage: [`${word} Marsh lights`],
  read: (_, name) => async () => (await workshop()).create(shelf, name.trim()),
})

export const workshopVocabulary: Vocabulary = {
  title: 'Workshop',
  actions: [
    plain('import', 'Import tables and creatures', async () => (await workshop()).startImporting()),
    creating('newcreature', 'creatures', 'Make a creature of your own'),
    creating('newtable', 'tables', 'Make a table of your own'),
  ],
}
