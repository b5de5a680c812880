import { sunderable } from '../characters/equipment'
import { characterOf, hasLuck, standingCharacter } from '../characters/party'
import type { Character } from '../characters/schema'
import { describeTest, spendEdges } from '../characters/tests'
import { endConditionsOn } from '../core/conditions'
import { firstTime } from '../core/play'
import type { Blow } from '../core/prompt-schema'
import { choices, raise, type PromptTable } from '../core/prompts'
import { RANGE_NAMES } from '../core/terms'
import { plural } from '../core/text'
import { judge, rollD20, succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import { harmsOf, readyShield, readyWeapon } from '../items/items'
import { damageOf } from '../library/stats'
import {
  attackerOf,
  canCancelBlow,
  canStrike,
  cancelBlow,
  engage,
  isStillUp,
  landBlows,
  steelOf,
  stillPossible,
  type Attacker,
} from './blows'
import { hurt } from './damage'
import { activeGroup, currentFight, foeOf, groupOf, nameOf, type CombatGame, type CombatView } from './fight'
import { bashNumber, defenceTest } from './numbers'
import { FOES } from './order'
import type { CombatState } from './schema'

const asCritical = ({ foeId, attack }: Blow): Blow => ({ foeId, attack, critical: true })

function bash(game: CombatGame, { foeId }: Blow, { name, level, items }: Character): void {
  hurt(game, foeOf(game.state, foeId), { amount: level, harms: harmsOf(readyShield(items)) }, `${name}’s Shield Bash`)
}

/** Follows each successful defence against a batch from `attacker`: parrying steel puts chlén hide at risk. */
function parry(game: CombatGame, attacker: Attacker, blow: Blow, character: Character): void {
  const { state } = game
  engage(attacker)
  if (!steelOf(attacker) || !standingCharacter(state, character.id)) return
  const weapon = readyWeapon(character.items, false)
  const fight = currentFight(state)
  const rule = state.houseRules.breakage
  if (!weapon || weapon.material === 'steel' || weapon.bonus || !fight || rule === 'never') return
  if (rule === 'every-parry' || firstTime(fight, `parry ${character.id}`))
    raise(game, { kind: 'parry', characterId: character.id, blow })
}

/** Rolls, or reads from `typed`, a defence against each of several blows of one kind from one group. */
export function defend(game: CombatGame, character: Character, blows: readonly Blow[], typed?: number[]): void {
  const attacker = attackerOf(game.state, blows[0] as Blow)
  const { foe, group, attack } = attacker
  const test = defenceTest(game, character, group, attack, foe)
  spendEdges(game, character, test)
  const bashesUpTo = bashNumber(game, character, attack)
  const faces: number[] = []
  while (faces.length < blows.length) faces.push(rollD20(game.dice, test.edge, typed?.[faces.length]))
  const failed: Blow[] = []
  game.log?.(
    `${character.name} defends against ${group.creature.name}, needing ${describeTest(test)}: ` +
      `${faces.filter((face) => !succeeded(judge(test, face))).length} of ${blows.length} failed`,
  )
  for (let index = 0; index < blows.length; index++) {
    const blow = blows[index] as Blow
    const face = faces[index] as number
    const verdict = judge(test, face)
    if (succeeded(verdict)) {
      if (face <= bashesUpTo) bash(game, blow, character)
      parry(game, attacker, blow, character)
      if (verdict === 'cost') raise(game, { kind: 'cost', characterId: character.id, blow })
    } else failed.push(verdict === 'fumble' ? asCritical(blow) : blow)
  }
  landBlows(game, failed, character)
}

const foesAreActing = (state: CombatState): boolean => currentFight(state)?.turn === FOES

/** In a longer batch, the last button counts this many as failed and asks again about the rest. */
const MOST_BUTTONS = 6

export const defencePrompts: PromptTable<CombatView, CombatGame, 'defence' | 'cost' | 'reprieve' | 'advance'> = {
  defence: {
    stands: (view, { characterId, blows }) =>
      foesAreActing(view.state) && isStillUp(view, characterId) && blows.some((blow) => canStrike(view.state, blow)),
    describe(view, prompt) {
      const { state } = view
      const character = characterOf(state, prompt.characterId)
      const blows = stillPossible(state, prompt.blows)
      const { foe, group, attack } = attackerOf(state, blows[0] as Blow)
      const letters = [...new Set(blows.flatMap(({ foeId }) => state.foes[foeId]?.letter ?? []))]
      const who = `${group.creature.name} ${letters.slice(0, 8).join(' ')}${letters.length > 8 ? '…' : ''}`.trim()
      const one = blows.length === 1
      const counts = Array.from({ length: Math.min(blows.length, MOST_BUTTONS) + 1 }, (_, failed) => ({
        id: `${failed}`,
        label: one
          ? failed
            ? 'Failed'
            : 'Passed'
          : `${failed}${failed === MOST_BUTTONS && failed < blows.length ? '+' : ''}`,
      }))
      const bashesUpTo = bashNumber(view, character, attack)
      return {
        title: `${character.name}: ${plural(blows.length, 'defence')}, ${describeTest(defenceTest(view, character, group, attack, foe))}`,
        detail: `${who}: ${attack.name.toLowerCase()} ${damageOf(attack, group.hd)}${one ? '' : '. How many failed?'}`,
        choices: [...counts, ...choices({ critical: 'A 20', bash: bashesUpTo > 0 && `Bash 1–${bashesUpTo}` })],
        dice: one ? 'd20' : 'd20s',
      }
    },
    answer(game, prompt, { choice, numbers }) {
      const character = characterOf(game.state, prompt.characterId)
      const blows = stillPossible(game.state, prompt.blows)
      if (numbers && numbers.length > blows.length)
        throw new Refusal(`${character.name} has only ${plural(blows.length, 'defence')} to make.`)
      const single = choice === 'critical' || choice === 'bash'
      const counted = Number(choice) === MOST_BUTTONS ? MOST_BUTTONS : (numbers?.length ?? blows.length)
      const answered = blows.slice(0, single ? 1 : counted)
      const rest = blows.slice(answered.length)
      if (rest.length) game.state.prompts.unshift({ ...prompt, blows: rest })
      if (!choice) return defend(game, character, answered, numbers)
      const first = answered[0] as Blow
      endConditionsOn(game.state, character, 'test')
      if (choice === 'critical') return landBlows(game, [asCritical(first)], character)
      if (choice === 'bash') bash(game, first, character)
      else game.log?.(`${character.name} defends: ${choice} of ${answered.length} failed`)
      const failed = answered.splice(0, single ? 0 : Number(choice))
      for (const blow of answered) parry(game, attackerOf(game.state, blow), blow, character)
      landBlows(game, failed, character)
    },
  },

  cost: {
    stands: (view, { characterId, blow }) => isStillUp(view, characterId) && view.state.foes[blow.foeId],
    describe: ({ state }, { characterId, blow }) => ({
      title: `${characterOf(state, characterId).name} defends, at a cost`,
      detail: `An exact roll against ${nameOf(state, foeOf(state, blow.foeId))}: name a consequence, or let the blow land.`,
      choices: choices({ accept: 'Pay the cost', fail: 'Take the blow' }),
    }),
    answer(game, { characterId, blow }, { choice }) {
      if (choice === 'fail') landBlows(game, [blow], characterOf(game.state, characterId))
    },
  },

  reprieve: {
    // Blows that are waiting must still land, even once this one can no longer be turned.
    stands: (view, { characterId, blowId, waiting }) => {
      const character = view.state.characters[characterId]
      if (!character || !view.state.fightId) return false
      return waiting.length || (character.lastBlow?.id === blowId && canCancelBlow(view, character))
    },
    describe(view, { characterId, blowId }) {
      const character = characterOf(view.state, characterId)
      const open = character.lastBlow?.id === blowId
      return {
        title: character.hp ? `${character.name} takes a critical blow` : `That blow drops ${character.name}`,
        detail: open ? 'It can still be turned aside.' : 'More blows follow it.',
        choices: [
          ...choices({ luck: open && hasLuck(view.book, character) && 'Spend Luck' }),
          ...(open ? sunderable(view, character) : []).map(({ id, name }) => ({
            id,
            label: `Sunder ${name.toLowerCase()}`,
          })),
          { id: 'stand', label: 'Let it stand' },
        ],
      }
    },
    answer(game, { characterId, blowId, waiting }, { choice }) {
      const character = characterOf(game.state, characterId)
      if (choice !== 'stand' && character.lastBlow?.id === blowId && canCancelBlow(game, character)) {
        const means = choice ?? (hasLuck(game.book, character) ? 'luck' : sunderable(game, character)[0]?.id)
        cancelBlow(game, character, means === 'luck' ? undefined : means)
      }
      landBlows(game, stillPossible(game.state, waiting), character)
    },
  },

  advance: {
    stands: ({ state }, { groupId }) => {
      const range = activeGroup(state, groupId)?.range
      return foesAreActing(state) && (range === 'far' || range === 'distant')
    },
    describe({ state }, { groupId }) {
      const { creature, range } = groupOf(state, groupId)
      return {
        title: `${creature.name}: ${RANGE_NAMES[range]}`,
        detail: 'Too far to strike. Closing in takes their turn.',
        choices: choices({ close: range === 'far' ? 'Come Close' : 'Come Nearby', hold: 'Hold' }),
      }
    },
    answer(game, { groupId }, { choice }) {
      if (choice === 'hold') return
      const group = groupOf(game.state, groupId)
      group.range = group.range === 'far' ? 'close' : 'nearby'
      game.log?.(`${group.creature.name}: now ${RANGE_NAMES[group.range]}`)
    },
  },
}
