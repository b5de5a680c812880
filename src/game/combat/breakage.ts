import { alterItem } from '../characters/belongings'
import { characterOf, standingCharacter } from '../characters/party'
import { describeTest, takeTest, testAnswers, testFor, type Reason } from '../characters/tests'
import type { PromptOf, PromptTable } from '../core/prompts'
import { succeeded } from '../dice/d20'
import { readyWeapon, type WeaponItem } from '../items/items'
import type { Weapon } from '../library/gear-schema'
import { attackerOf, steelOf } from './blows'
import { afflict } from './effects'
import { foeOf, groupOfFoe, nameOf, type CombatGame, type CombatView } from './fight'
import type { CombatState } from './schema'

/** A bigger steel weapon helps whoever swings it. */
function leverage(size: Weapon['size'] | undefined, swinging: boolean): Reason[] {
  if (!size || size === 'one-handed') return []
  return [{ edge: (size === 'two-handed') === swinging ? 'advantage' : 'disadvantage', why: `A ${size} steel weapon` }]
}

function clashOf({ state, book }: CombatView, prompt: PromptOf<'parry' | 'break'>) {
  const character = characterOf(state, prompt.characterId)
  const item = readyWeapon(character.items, false) as WeaponItem
  const swinging = prompt.kind === 'break'
  const foe = foeOf(state, swinging ? prompt.foeId : prompt.blow.foeId)
  const reasons = leverage(swinging ? item.weapon.size : steelOf(attackerOf(state, prompt.blow)), swinging)
  const test = testFor(book, character, { attribute: 'STR', hd: groupOfFoe(state, foe).hd, reasons })
  return { character, item, foe, test }
}

function isArmed(state: CombatState, characterId: string, foeId: string): unknown {
  const character = standingCharacter(state, characterId)
  return character && state.foes[foeId] && readyWeapon(character.items, false)
}

export const breakagePrompts: PromptTable<CombatView, CombatGame, 'parry' | 'break'> = {
  parry: {
    stands: ({ state }, { characterId, blow }) => isArmed(state, characterId, blow.foeId),
    describe(view, prompt) {
      const { character, item, test } = clashOf(view, prompt)
      return {
        title: `${character.name} parries steel`,
        detail: `STR test, or the ${item.name.toLowerCase()} breaks: ${describeTest(test)}`,
        ...testAnswers(view.book, character),
      }
    },
    answer(game, prompt, answer) {
      const { character, item, test } = clashOf(game, prompt)
      const holds = succeeded(takeTest(game, character, test, answer))
      if (!holds) alterItem(character, item.id, { broken: true })
      game.log?.(`${character.name}’s ${item.name.toLowerCase()} ${holds ? 'holds' : 'breaks'}`)
    },
  },
  break: {
    stands: ({ state }, { characterId, foeId }) => isArmed(state, characterId, foeId),
    describe(view, prompt) {
      const { character, foe, test } = clashOf(view, prompt)
      return {
        title: `${character.name} strikes at the weapon of ${nameOf(view.state, foe)}`,
        detail: `STR test to break it: ${describeTest(test)}`,
        ...testAnswers(view.book, character),
      }
    },
    answer(game, prompt, answer) {
      const { character, foe, test } = clashOf(game, prompt)
      if (succeeded(takeTest(game, character, test, answer))) afflict(game, foe, { name: 'Weapon broken' })
      else game.log?.(`${nameOf(game.state, foe)} keeps its weapon`)
    },
  },
}
