import { sunderable } from '../characters/equipment'
import { characterOf, hasLuck } from '../characters/party'
import type { Character } from '../characters/schema'
import { describeTest, spendEdges } from '../characters/tests'
import { endConditionsOn } from '../core/conditions'
import type { Blow } from '../core/prompt-schema'
import { choices, raise, type PromptTable } from '../core/prompts'
import { RANGE_NAMES } from '../core/terms'
import { plural } from '../core/text'
import { judge, rollD20, succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import { damageOf } from '../library/stats'
import { attackerOf, bashNumber, cancelBlow, canCancelBlow, isStillUp, landBlows, parry, stillPossible } from './blows'
import { activeGroup, currentFight, foeOf, groupOf, nameOf, type CombatGame, type CombatView } from './fight'
import { defenceTest } from './numbers'
import { FOES } from './order'
import type { CombatState } from './schema'

const asCritical = ({ foeId, attack }: Blow): Blow => ({ foeId, attack, critical: true })

/** Rolls, or reads from `typed`, a defence against each of several blows of one kind from one group. */
export function defend(game: CombatGame, character: Character, blows: Blow[], typed?: number[]): void {
  const { foe, group, attack } = attackerOf(game.state, blows[0] as Blow)
  const test = defenceTest(game, character, group, attack, foe)
  spendEdges(game, character, test)
  const bash = bashNumber(game, character, attack)
  const faces = blows.map((_, index) => rollD20(game.dice, test.edge, typed?.[index]))
  const failed: Blow[] = []
  game.log?.(
    `${character.name} defends against ${group.creature.name}, needing ${describeTest(test)}: ` +
      `${faces.filter((face) => !succeeded(judge(test, face))).length} of ${blows.length} failed`,
  )
  blows.forEach((blow, index) => {
    const face = faces[index] as number
    const verdict = judge(test, face)
    if (!succeeded(verdict)) return failed.push(verdict === 'fumble' ? asCritical(blow) : blow)
    parry(game, blow, character, face <= bash)
    if (verdict === 'cost') raise(game, { kind: 'cost', characterId: character.id, blow })
  })
  landBlows(game, failed, character)
}

const foesAreActing = (state: CombatState): boolean => currentFight(state)?.turn === FOES

/** In a longer batch, the last button counts this many as failed and asks again about the rest. */
const MOST_BUTTONS = 6

export const defencePrompts: PromptTable<CombatView, CombatGame, 'defence' | 'cost' | 'reprieve' | 'advance'> = {
  defence: {
    stands: (view, { characterId, blows }) =>
      foesAreActing(view.state) && isStillUp(view, characterId) && stillPossible(view.state, blows).length,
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
      const bash = bashNumber(view, character, attack)
      return {
        title: `${character.name}: ${plural(blows.length, 'defence')}, ${describeTest(defenceTest(view, character, group, attack, foe))}`,
        detail: `${who}: ${attack.name.toLowerCase()} ${damageOf(attack, group.hd)}${one ? '' : '. How many failed?'}`,
        choices: [...counts, ...choices({ critical: 'A 20', bash: bash > 0 && `Bash 1–${bash}` })],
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
      const answered = blows.splice(0, single ? 1 : counted)
      if (blows.length) game.state.prompts.unshift({ ...prompt, blows })
      const first = answered[0] as Blow
      if (choice) endConditionsOn(game.state, character, 'test')
      if (choice === 'critical') landBlows(game, [asCritical(first)], character)
      else if (choice === 'bash') parry(game, first, character, true)
      else if (choice) {
        game.log?.(`${character.name} defends: ${choice} of ${answered.length} failed`)
        const failed = answered.splice(0, Number(choice))
        for (const blow of answered) parry(game, blow, character, false)
        landBlows(game, failed, character)
      } else defend(game, character, answered, numbers)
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
