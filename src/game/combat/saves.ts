import { loseItem } from '../characters/belongings'
import { characterOf, featureOf, hasLuck, standingCharacter, standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import {
  describeTest,
  spendLuck,
  takeTest,
  testAnswers,
  testFor,
  VERDICT_VERBS,
  type CharacterTest,
  type Reason,
} from '../characters/tests'
import { removeConditions } from '../core/conditions'
import { choices, raise, type PromptOf, type PromptTable } from '../core/prompts'
import type { Condition } from '../core/schema'
import { succeeded } from '../dice/d20'
import { pick } from '../dice/dice'
import { isStillUp } from './blows'
import { applyEffects } from './effects'
import { bodyOf, currentFight, isFoe, nameOf, type CombatGame, type CombatView } from './fight'

function saveTest({ state, book }: CombatView, character: Character, { save, cause }: PromptOf<'save'>): CharacterTest {
  const surprised = save.worseIfSurprised && currentFight(state)?.surprise === 'foes'
  const reasons: Reason[] = surprised ? [{ edge: 'disadvantage', why: 'Surprised' }] : []
  const pack = save.morale && featureOf(book, character, 'pack')
  if (pack?.alone) reasons.push({ edge: 'disadvantage', why: `${pack.name}: alone` })
  const { attribute, magic, trap, against } = save
  const kind = save.morale ? 'morale' : 'save'
  return testFor(book, character, { kind, attribute, hd: cause.hd, magic, trap, against, reasons }, save)
}

export function askRetests(game: CombatGame, characters = standingParty(game.state)): void {
  for (const { id: characterId, conditions } of characters)
    for (const { id, retest } of conditions)
      if (retest && !game.state.prompts.some((prompt) => prompt.kind === 'retest' && prompt.conditionId === id))
        raise(game, { kind: 'retest', characterId, conditionId: id })
}

const stillAils = ({ state }: CombatView, { characterId, conditionId }: PromptOf<'retest' | 'removal'>) =>
  state.characters[characterId]?.conditions.some(({ id }) => id === conditionId)

function ailmentOf({ state }: CombatView, { characterId, conditionId }: PromptOf<'retest' | 'removal'>) {
  const character = characterOf(state, characterId)
  const condition = character.conditions.find(({ id }) => id === conditionId) as Condition
  return { character, condition }
}

function retestOf(view: CombatView, prompt: PromptOf<'retest'>) {
  const { character, condition } = ailmentOf(view, prompt)
  const test = testFor(view.book, character, {
    kind: 'save',
    attribute: condition.retest ?? 'CON',
    hd: condition.cause?.hd,
  })
  return { character, condition, test }
}

export const savePrompts: PromptTable<CombatView, CombatGame, 'save' | 'retest' | 'removal' | 'theft'> = {
  save: {
    stands: (view, { bodyId }) => view.state.foes[bodyId]?.hp ?? isStillUp(view, bodyId),
    describe(view, prompt) {
      const { save, cause, stage } = prompt
      const body = bodyOf(view.state, prompt.bodyId)
      const title = `${nameOf(view.state, body)}: ${cause.name}`
      const about = `${save.attribute} test against ${save.against}`
      if (isFoe(body))
        return {
          title,
          detail: `Only characters test. Does it resist ${save.against}?`,
          choices: choices({ pass: 'Resists', fail: 'Succumbs' }),
        }
      if (stage === 'failed')
        return {
          title,
          detail: `Failed the ${about}.`,
          choices: choices({ luck: hasLuck(view.book, body) && 'Spend Luck', fail: 'Let it stand' }),
        }
      if (stage === 'cost')
        return {
          title,
          detail: `An exact roll on the ${about}: name a consequence, or let it fail.`,
          choices: choices({ pass: 'Pay the cost', fail: 'Fail instead' }),
        }
      return {
        title,
        detail: `${about}: ${describeTest(saveTest(view, body, prompt))}`,
        ...testAnswers(view.book, body),
      }
    },
    answer(game, prompt, answer) {
      const { save, cause, stage, bodyId } = prompt
      const body = bodyOf(game.state, bodyId)
      let passed = answer.choice !== 'fail'
      if (isFoe(body)) game.log?.(`${nameOf(game.state, body)} ${passed ? 'resists' : 'succumbs to'} ${save.against}`)
      else if (stage === 'failed') {
        passed &&= hasLuck(game.book, body)
        if (passed) spendLuck(game, body)
      } else if (!stage) {
        const verdict = takeTest(game, body, saveTest(game, body, prompt), answer)
        passed = succeeded(verdict)
        game.log?.(`${body.name} ${VERDICT_VERBS[verdict]} ${save.attribute} against ${save.against}`)
        const next = verdict === 'cost' ? 'cost' : !passed && !answer.choice && hasLuck(game.book, body) && 'failed'
        if (next) return raise(game, { kind: 'save', bodyId, save, cause, stage: next })
      }
      applyEffects(game, body, passed ? save.onPass : save.onFail, cause)
    },
  },

  retest: {
    stands: (view, prompt) => standingCharacter(view.state, prompt.characterId) && stillAils(view, prompt),
    describe(view, prompt) {
      const { character, condition, test } = retestOf(view, prompt)
      return {
        title: `${character.name}: ${condition.name}`,
        detail: `${test.attribute} test to shake it off: ${describeTest(test)}`,
        ...testAnswers(view.book, character),
      }
    },
    answer(game, prompt, answer) {
      const { character, condition, test } = retestOf(game, prompt)
      const free = succeeded(takeTest(game, character, test, answer))
      game.log?.(`${character.name} is ${free ? 'no longer' : 'still'} ${condition.name.toLowerCase()}`)
      if (free) removeConditions(game.state, character, ({ id }) => id === condition.id)
    },
  },

  removal: {
    stands: stillAils,
    describe(view, prompt) {
      const { character, condition } = ailmentOf(view, prompt)
      const { roughly, safely } = condition.removal ?? {}
      return { title: `${character.name}: ${condition.name}`, choices: choices({ roughly, safely }) }
    },
    answer(game, prompt, { choice }) {
      const { character, condition } = ailmentOf(game, prompt)
      game.log?.(`${character.name} is rid of ${condition.name}`)
      removeConditions(game.state, character, ({ id }) => id === condition.id)
      if (choice !== 'safely') applyEffects(game, character, condition.removal?.effects, { name: condition.name })
    },
  },

  theft: {
    stands: ({ state }, { characterId }) => state.characters[characterId]?.items.length,
    describe({ state }, { characterId, thief }) {
      const { name, items } = characterOf(state, characterId)
      return {
        title: `${thief} steals from ${name}`,
        detail: 'Pick the item, or roll for it.',
        choices: items.map(({ id, name: label }) => ({ id, label })),
        dice: `d${items.length}`,
      }
    },
    answer(game, { characterId, thief }, { choice, numbers }) {
      const character = characterOf(game.state, characterId)
      const { name, items } = character
      const item = items.find(({ id }) => id === choice) ?? pick((sides) => game.dice(sides, numbers?.[0]), items)
      game.log?.(`${thief} makes off with ${name}’s ${item.name.toLowerCase()}`)
      loseItem(character, item.id)
    },
  },
}
