import { standingParty } from '../characters/party'
import { bestAt, describeTest, takeTest, testAnswers, testFor, VERDICT_VERBS, type Reason } from '../characters/tests'
import { choices, raise, type PromptOf, type PromptTable } from '../core/prompts'
import { listed } from '../core/text'
import { succeeded } from '../dice/d20'
import { typedFirst } from '../dice/dice'
import { abilityOf } from '../library/stats'
import { readRow } from '../tables/resolve'
import { rollTable } from '../tables/rows'
import { release } from './damage'
import {
  activeGroup,
  currentFight,
  enemiesStanding,
  foeOf,
  groupOf,
  highestHd,
  isStanding,
  nameOf,
  needFight,
  standingIn,
  type CombatGame,
  type CombatView,
} from './fight'
import { canBreak } from './nerve'
import type { CombatState, Foe, Group } from './schema'

export function rollReaction(game: Pick<CombatGame, 'dice' | 'library'>, typed: number[] = []): string {
  const table = game.library.table('reaction')
  const dice = typedFirst([...typed], game.dice)
  return readRow(dice, table, rollTable(dice, table).row)
}

export function flee(game: CombatGame, foes: readonly Foe[]): void {
  const runners = foes.filter(isStanding)
  game.log?.(
    runners.length > 3 ? `${runners.length} flee` : `Fled: ${listed(runners.map((foe) => nameOf(game.state, foe)))}`,
  )
  for (const foe of runners) {
    foe.fled = true
    release(game.state, foe)
  }
}

function wavering(state: CombatState, { fightId, groupId }: PromptOf<'morale' | 'rout'>): Group[] {
  const fight = currentFight(state)
  if (fight?.id !== fightId) return []
  return enemiesStanding(state, fight).filter((group) => (groupId ? group.id === groupId : canBreak(state, group)))
}

const namesOf = (groups: Group[]): string => listed([...new Set(groups.map(({ creature }) => creature.name))])

function routTest({ state, book }: CombatView, groups: Group[]) {
  const reasons: Reason[] = []
  if (enemiesStanding(state, needFight(state)).some(({ leader }) => leader))
    reasons.push({ edge: 'disadvantage', why: 'Their leader' })
  if (groups.every(({ creature }) => abilityOf(creature, 'morale')?.nerve === 'skittish'))
    reasons.push({ edge: 'advantage', why: 'Skittish' })
  const circumstances = { attribute: 'CHA', hd: highestHd(groups), reasons } as const
  return bestAt(standingParty(state), (character) => testFor(book, character, circumstances))
}

function rallyTest({ state, book }: CombatView) {
  const hd = highestHd(enemiesStanding(state, needFight(state)))
  return bestAt(standingParty(state), (character) => testFor(book, character, { attribute: 'CHA', hd }))
}

export const moralePrompts: PromptTable<CombatView, CombatGame, 'morale' | 'rout' | 'flight' | 'rally'> = {
  morale: {
    stands: ({ state }, prompt) => wavering(state, prompt).length,
    describe: ({ state }, prompt) => ({
      title: `Morale: ${namesOf(wavering(state, prompt))}`,
      detail: `${prompt.why.replace(/\.$/, '')}. Roll their reaction.`,
      choices: choices({ skip: 'They fight on' }),
      dice: 'd8',
    }),
    answer(game, { fightId, groupId }, { choice, numbers }) {
      if (choice) return
      const reaction = rollReaction(game, numbers)
      game.log?.(`Morale: ${reaction}`)
      raise(game, { kind: 'rout', fightId, reaction, ...(groupId && { groupId }) })
    },
  },

  rout: {
    stands: ({ state }, prompt) => wavering(state, prompt).length,
    describe(view, prompt) {
      const groups = wavering(view.state, prompt)
      const best = routTest(view, groups)
      const title = `${namesOf(groups)}: ${prompt.reaction}`
      if (!best) return { title, choices: choices({ fail: 'They stay', pass: 'They flee' }) }
      return {
        title,
        detail: `${best.character.name} may test CHA to put them to flight: ${describeTest(best.test)}`,
        ...testAnswers(view.book, best.character),
      }
    },
    answer(game, prompt, answer) {
      const groups = wavering(game.state, prompt)
      const best = routTest(game, groups)
      const verdict = best
        ? takeTest(game, best.character, best.test, answer)
        : answer.choice === 'pass'
          ? 'pass'
          : 'fail'
      if (best) game.log?.(`${best.character.name} ${VERDICT_VERBS[verdict]} CHA to rout them`)
      if (succeeded(verdict)) for (const group of groups) flee(game, standingIn(game.state, group))
    },
  },

  flight: {
    stands: ({ state }, { groupId, foeId }) => {
      const foe = foeId && state.foes[foeId]
      return activeGroup(state, groupId) && (!foeId || (foe && isStanding(foe)))
    },
    describe: ({ state }, { groupId, foeId, why }) => ({
      title: `${foeId ? nameOf(state, foeOf(state, foeId)) : groupOf(state, groupId).creature.name} would flee`,
      detail: why,
      choices: choices({ flee: 'Flee', stay: 'Stay' }),
    }),
    answer(game, { groupId, foeId }, { choice }) {
      const { state } = game
      if (choice !== 'stay') flee(game, foeId ? [foeOf(state, foeId)] : standingIn(state, groupOf(state, groupId)))
    },
  },

  rally: {
    stands: ({ state }, { groupId }) => activeGroup(state, groupId),
    describe(view, { groupId }) {
      const title = `Allies waver: ${groupOf(view.state, groupId).creature.name}`
      const best = rallyTest(view)
      if (!best) return { title, choices: choices({ fail: 'They flee', pass: 'They stay' }) }
      return {
        title,
        detail: `${best.character.name} tests CHA to rally them: ${describeTest(best.test)}`,
        ...testAnswers(view.book, best.character),
      }
    },
    answer(game, { groupId }, answer) {
      const best = rallyTest(game)
      const group = groupOf(game.state, groupId)
      if (best ? succeeded(takeTest(game, best.character, best.test, answer)) : answer.choice === 'pass')
        game.log?.(`The allies rally: ${group.creature.name}`)
      else flee(game, standingIn(game.state, group))
    },
  },
}
