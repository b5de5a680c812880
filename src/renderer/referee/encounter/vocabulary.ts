import { numbersIn } from '../../ui/options'
import type { Desk, Vocabulary } from '../command-line/intent'
import { plain } from '../command-line/words'
import { rollEncounter } from './roll'

const hasCard = ({ view }: Desk): boolean => !!view.state.encounterId

export const encounterVocabulary: Vocabulary = {
  title: 'Encounters',
  actions: [
    {
      word: 'encounter',
      label: 'Roll an encounter, or read a total',
      usage: ['e', 'e forest 7'],
      read(desk, rest) {
        const { library, screen } = desk
        const [total] = numbersIn(rest)
        const name = rest.replace(/\d+/g, '').trim()
        const table = name ? library.search(name).find((each) => each.kind === 'table' && each.encounters) : undefined
        if (name && !table) return false
        const preview = `Roll an encounter${table ? `: ${table.name}` : ''}${total ? `, with a total of ${total}` : ''}`
        const draw = table ? { tableId: table.id } : screen.draw
        return { preview, run: () => rollEncounter(desk, { ...draw, total }) }
      },
    },
    plain('check', 'Check for an encounter, 2 in 6', ({ run }) => run('encounter.check', {})),
    plain('later', 'Save the encounter for later', ({ run }) => run('encounter.save', {}), hasCard),
    plain('pass', 'Log the encounter and move on', ({ run }) => run('encounter.pass', {}), hasCard),
  ],
}
