import { fold } from '#game/core/text'
import { convert, describeAmount, unitNamed } from '#game/library/reference/units'
import type { Action, Desk, Vocabulary } from '../command-line/intent'
import { readDice } from '../command-line/dice'
import { UNITS_KEY } from '../rules/kinds'
import { readByHand } from './by-hand'
import { useTables } from './store'

const sourcesNamed = ({ library }: Desk, name: string) =>
  library.search(name).filter(({ kind }) => kind === 'table' || kind === 'generator')

const roll: Action = {
  word: 'roll',
  label: 'Roll on a table or generator',
  usage: ['roll patron', 'roll clan 57', 'roll station 2 5 8 1 10 12'],
  read(desk, rest) {
    if (!rest) return { preview: 'Roll what? As in “roll patron”' }
    const [dice] = readDice(rest.toLowerCase(), desk)
    if (dice) return dice
    // A table's own name may end in a number.
    const whole = sourcesNamed(desk, rest).find(({ name }) => fold(name) === fold(rest))
    const [, name = rest, numbers = ''] = (!whole && /^(.+?)((?:[\s,]+-?\d+)+)$/.exec(rest)) || []
    const source = whole ?? desk.library.tables.find(({ id }) => id === name) ?? sourcesNamed(desk, name)[0]
    if (!source) return { preview: `No table is called “${name}”.` }
    const { total, faces } = readByHand(numbers, true)
    return {
      preview: `Roll: ${source.name}${faces ? `, with dice ${faces.join(', ')}` : numbers && `, with a total of ${total}`}`,
      completion: `roll ${source.name}${numbers}`,
      run: () => (useTables().open(source.id), desk.run('generator.roll', { sourceId: source.id, total }, faces)),
    }
  },
}

const ride: Action = {
  word: 'ride',
  label: 'Ride the tubeway to a button of the open travel disk',
  usage: ['ride 3'],
  read({ view: { state }, run }, rest) {
    const disk = state.generated[state.generatedLast['travel-disk'] ?? '']
    const button = disk?.parts[Number(rest) - 1]
    if (!disk) return { preview: 'Ride with which disk? Make one with “roll travel disk”' }
    if (!button) return { preview: 'Ride to which button, from 1 to 10?' }
    return { preview: `Ride to ${button.text}`, run: () => useTables().ride(disk.id, button.id, run) }
  },
}

const convertUnits: Action = {
  word: 'convert',
  label: 'Convert units',
  usage: ['convert 12 tsan'],
  read({ screen }, rest) {
    const [, amount, name = ''] = /^(\d+(?:\.\d+)?)\s*(.+)$/.exec(rest) ?? []
    const unit = unitNamed(name)
    const run = () => Object.assign(screen, { articleKey: UNITS_KEY, pane: 'rules' })
    if (!unit) return run
    const handy = convert(Number(amount), unit).filter((each) => each.amount >= 0.1 && each.amount < 100_000)
    return { preview: handy.map((each) => `${describeAmount(each.amount)} ${each.unit.name}`).join(' · '), run }
  },
}

export const tablesVocabulary: Vocabulary = {
  title: 'Tables',
  actions: [roll, ride, convertUnits],
  findables: {
    generated: (result) =>
      result.keptAt !== undefined && {
        name: result.title,
        what: 'kept result',
        open: () => useTables().openKept(result),
      },
  },
}
