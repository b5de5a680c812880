import { armourDieFor, owesArmourRoll, rollArmour } from '../characters/equipment'
import { party, standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import { bestAt, describeTest, testFor, type CharacterTest } from '../characters/tests'
import { removeWhere } from '../core/play'
import type { Answer } from '../core/prompt-schema'
import { choices, raise, type PromptTable } from '../core/prompts'
import { listed } from '../core/text'
import { highestSuccess, judge, rollD20, succeeded, type Test } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import type { Book } from '../library/schema'
import { abilityOf } from '../library/stats'
import { currentFight, enemyGroups, needFight, type CombatGame, type CombatView } from './fight'
import { UNKNOWN_DIE } from './order'
import type { CombatState, Fight } from './schema'

export function askOpening(game: CombatGame, { id: fightId }: Fight): void {
  if (game.state.houseRules.armour === 'per-fight')
    for (const character of party(game.state)) {
      delete character.armourRolled
      character.armour = 0
    }
  removeWhere(game.state.prompts, ({ kind }) => kind === 'surprise' || kind === 'initiative' || kind === 'armour')
  for (const kind of ['surprise', 'initiative', 'armour'] as const) raise(game, { kind, fightId })
}

export function beginRounds(game: CombatGame, fight: Fight): void {
  if (fight.round) return
  fight.round = 1
  game.emit({ kind: 'rounds-begun' })
  game.log?.(fight.surprise ? 'The surprise Round begins' : 'Round 1 begins')
}

/** One character leads for the party: whoever is best at the two tests together. */
function surpriseTests({ state, book }: CombatView, fight: Fight) {
  const groups = enemyGroups(state, fight)
  const ambusher = groups.find(({ creature }) => abilityOf(creature, 'ambush'))?.creature
  const wary = groups.find(({ creature }) => abilityOf(creature, 'unsurprisable'))?.creature
  const reasons = ambusher ? [{ edge: 'disadvantage' as const, why: ambusher.name }] : []
  const lead = bestAt(standingParty(state), (character) => {
    const sneak = testFor(book, character, { kind: 'surprise', attribute: 'DEX' }, 'sneak')
    const notice = testFor(book, character, { kind: 'surprise', attribute: 'INT', reasons }, 'notice')
    return { sneak, notice, score: sneak.score + notice.score }
  })
  return lead && { lead: lead.character, sneak: lead.test.sneak, notice: lead.test.notice, wary }
}

export function settleSurprise(game: CombatGame, fight: Fight, { choice, numbers }: Answer): void {
  const tests = surpriseTests(game, fight)
  let side = choice
  if (!side && tests) {
    const passes = (test: Test, byHand?: number): boolean =>
      succeeded(judge(test, rollD20(game.dice, test.edge, byHand)))
    const sneaks = passes(tests.sneak, numbers?.[0])
    const notices = passes(tests.notice, numbers?.[1])
    side = sneaks && notices && !tests.wary ? 'party' : !sneaks && !notices ? 'foes' : undefined
  }
  if (side !== 'party' && side !== 'foes') return game.log?.('Neither side is surprised')
  fight.surprise = side
  // Surprise happens at close quarters.
  for (const group of enemyGroups(game.state, fight)) if (group.range === 'far') group.range = 'nearby'
  game.log?.(side === 'party' ? 'The party surprises the foes' : 'The foes surprise the party')
  beginRounds(game, fight)
}

const initiativeTest = (book: Book, character: Character): CharacterTest =>
  testFor(book, character, { kind: 'initiative', attribute: 'DEX' }, 'initiative')

function checkCount(numbers: number[] | undefined, characters: Character[]): void {
  if (numbers && numbers.length > characters.length)
    throw new Refusal(`That is too many dice: only ${listed(characters.map(({ name }) => name))} roll.`)
}

export function settleInitiative(game: CombatGame, fight: Fight, { picked, numbers }: Answer): void {
  const characters = standingParty(game.state)
  checkCount(numbers, characters)
  fight.early = {}
  characters.forEach((character, index) => {
    const test = initiativeTest(game.book, character)
    const die = picked ? UNKNOWN_DIE : rollD20(game.dice, test.edge, numbers?.[index])
    if (picked ? picked.includes(character.id) : succeeded(judge(test, die))) fight.early[character.id] = die
  })
  game.log?.(
    `Before the foes: ${listed(characters.flatMap(({ id, name }) => (id in fight.early ? name : []))) || 'nobody'}`,
  )
  beginRounds(game, fight)
}

const unarmoured = ({ state, book }: CombatView): Character[] =>
  party(state).filter((character) => owesArmourRoll(book, character))

const isCurrent = (state: CombatState, fightId: string): Fight | undefined =>
  state.fightId === fightId ? currentFight(state) : undefined

export const openingPrompts: PromptTable<CombatView, CombatGame, 'surprise' | 'initiative' | 'armour'> = {
  surprise: {
    stands: ({ state }, { fightId }) => isCurrent(state, fightId)?.round === 0 && standingParty(state).length,
    describe(view) {
      const tests = surpriseTests(view, needFight(view.state))
      return {
        title: 'Surprise',
        detail:
          tests &&
          `${tests.lead.name} tests DEX (${describeTest(tests.sneak)}) and INT (${describeTest(tests.notice)}).` +
            (tests.wary ? ` ${tests.wary.name} cannot be surprised.` : ''),
        choices: choices({ neither: 'Neither', party: !tests?.wary && 'Both passed', foes: 'Both failed' }),
        dice: 'two d20s',
      }
    },
    answer: (game, _, answer) => settleSurprise(game, needFight(game.state), answer),
  },

  initiative: {
    stands: ({ state }, { fightId }) => isCurrent(state, fightId) && standingParty(state).length,
    describe: ({ state, book }) => ({
      title: 'Initiative',
      detail: 'Who passed DEX?',
      picks: {
        options: standingParty(state).map((character) => {
          const test = initiativeTest(book, character)
          const edge = test.edge ? (test.edge === 'advantage' ? ' adv' : ' dis') : ''
          return {
            id: character.id,
            key: `${character.seat}`,
            label: `${character.name} ${highestSuccess(test)}${edge}`,
          }
        }),
        confirm: 'Done',
      },
      dice: 'd20s by seat',
    }),
    answer: (game, _, answer) => settleInitiative(game, needFight(game.state), answer),
  },

  armour: {
    stands: (view, { fightId }) => isCurrent(view.state, fightId) && unarmoured(view).length,
    describe: (view) => ({
      title: 'Armour',
      detail: unarmoured(view)
        .map((character) => `${character.name} d${armourDieFor(view.book, character)}`)
        .join(', '),
      dice: 'dice by seat',
    }),
    answer(game, _, { numbers }) {
      const characters = unarmoured(game)
      checkCount(numbers, characters)
      characters.forEach((character, index) => rollArmour(game, character, numbers?.[index]))
      game.log?.(`Armour: ${characters.map(({ name, armour }) => `${name} ${armour}`).join(', ')}`)
    },
  },
}
