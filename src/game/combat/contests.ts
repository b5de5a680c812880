import { characterOf, hasLuck, isPlaying } from '../characters/party'
import { describeTest, spendLuck, takeTest, testAnswers, testFor, VERDICT_VERBS } from '../characters/tests'
import type { Cause, Effect } from '../core/effects'
import type { Answer } from '../core/prompt-schema'
import { choices, raise, type PromptOf, type PromptTable } from '../core/prompts'
import { succeeded, type Verdict } from '../dice/d20'
import { roll } from '../dice/roll'
import { applyEffects } from './effects'
import { findBody, groupOfFoe, highestHd, isFoe, type Combatant, type CombatGame, type CombatView } from './fight'
import type { CombatState } from './schema'

export type Contest = Omit<PromptOf<'test'>, 'id' | 'kind'>

export const bodiesLeft = (state: CombatState, ids: string[]): Combatant[] =>
  ids.flatMap((id) => findBody(state, id) ?? [])

/** Damage is rolled once for all, and what rebounds on the cause does so once. */
export function applyToAll(game: CombatGame, bodies: Combatant[], effects: Effect[], cause: Cause, times = 1): void {
  if (!bodies.length) return
  const rolled = effects.map((effect) =>
    effect.kind === 'damage' ? { ...effect, dice: `${Math.max(0, roll(game.dice, effect.dice)) * times}` } : effect,
  )
  const repeated = rolled.filter(({ kind }) => kind !== 'backlash')
  bodies.forEach((body, index) => applyEffects(game, body, index ? repeated : rolled, cause))
}

export function contestTest(
  { state, book }: CombatView,
  { characterId, test, targetIds, cause, reasons = [] }: Contest,
) {
  const groups = bodiesLeft(state, targetIds).flatMap((body) => (isFoe(body) ? groupOfFoe(state, body) : []))
  return testFor(book, characterOf(state, characterId), {
    attribute: test.attribute,
    kind: test.as,
    hd: cause.hd ?? highestHd(groups.filter(({ ally }) => !ally)),
    natural: true,
    reasons: test.edge ? [...reasons, { edge: test.edge, why: cause.name }] : reasons,
    modifiers: test.bonus ? [{ amount: test.bonus, why: cause.name }] : [],
  })
}

const aimOf = ({ test }: Contest): string => (test.to ? ` to ${test.to}` : '')

function conclude(game: CombatGame, { test, targetIds, cause }: Contest, verdict: Verdict): void {
  const { onPass = [], onFail = [], onCritical = [], onFumble = [] } = test
  const extra = verdict === 'critical' ? onCritical : verdict === 'fumble' ? onFumble : []
  const times = verdict === 'critical' && test.as === 'attack' ? 2 : 1
  applyToAll(
    game,
    bodiesLeft(game.state, targetIds),
    [...(succeeded(verdict) ? onPass : onFail), ...extra],
    cause,
    times,
  )
}

export function settleContest(game: CombatGame, contest: Contest, answer: Answer): void {
  const character = characterOf(game.state, contest.characterId)
  const { choice } = answer
  if (contest.failed) {
    const lucky = choice !== 'fail' && hasLuck(game.book, character)
    if (lucky) spendLuck(game, character)
    return conclude(game, contest, lucky ? 'pass' : contest.failed)
  }
  const taken = takeTest(game, character, contestTest(game, contest), answer)
  const verdict = choice === 'critical' || choice === 'fumble' ? choice : taken
  game.log?.(`${character.name} ${VERDICT_VERBS[verdict]} ${contest.test.attribute}${aimOf(contest)}`)
  if (!choice && (verdict === 'fail' || verdict === 'fumble') && hasLuck(game.book, character))
    raise(game, { ...contest, kind: 'test', failed: verdict })
  else conclude(game, contest, verdict)
}

/** Any test that a character makes on their own account: a feat, a spell, a prayer. */
export const contestPrompts: PromptTable<CombatView, CombatGame, 'test'> = {
  test: {
    stands({ state }, { characterId, targetIds }) {
      const character = state.characters[characterId]
      return character && isPlaying(character) && (!targetIds.length || bodiesLeft(state, targetIds).length)
    },
    describe(view, prompt) {
      const character = characterOf(view.state, prompt.characterId)
      const { test, cause, failed } = prompt
      const title = `${character.name}: ${cause.name}`
      const about = `${test.attribute} test${aimOf(prompt)}`
      if (failed)
        return {
          title,
          detail: `Failed the ${about}.`,
          choices: choices({ luck: hasLuck(view.book, character) && 'Spend Luck', fail: 'Let it stand' }),
        }
      const { choices: usual = [], dice } = testAnswers(view.book, character)
      const critical = (!!test.onCritical || test.as === 'attack') && 'A 1'
      return {
        title,
        detail: `${about}: ${describeTest(contestTest(view, prompt))}`,
        choices: [...usual, ...choices({ critical, fumble: test.onFumble && 'A 20' })],
        dice,
      }
    },
    answer: settleContest,
  },
}
