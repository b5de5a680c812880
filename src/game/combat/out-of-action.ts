import { characterOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { addCondition, removeConditions } from '../core/conditions'
import type { ConditionRule } from '../core/effects'
import { choices, raise, type PromptTable } from '../core/prompts'
import { DAY, HOUR } from '../core/time'
import { startTimer } from '../core/timers'
import { abilityOf } from '../library/stats'
import type { CombatGame, CombatView } from './fight'

const FAT_HEAD: ConditionRule = { name: 'Fat head', rounds: HOUR, edges: [{ edge: 'disadvantage' }] }
const CRACKED_BONES: ConditionRule = { name: 'Cracked bones', rounds: DAY, scores: { STR: -2, DEX: -2, CON: -2 } }

const FATES: { text: string; befall?(game: CombatGame, character: Character): void }[] = [
  { text: 'was only knocked out' },
  {
    text: 'has a fat head: Disadvantage for an hour',
    befall: (game, character) => addCondition(game, character, FAT_HEAD, { name: character.name }),
  },
  {
    text: 'has cracked bones: STR, DEX and CON −2 for a day',
    befall: (game, character) => addCondition(game, character, CRACKED_BONES, { name: character.name }),
  },
  { text: 'is disfigured: CHA −4', befall: (_, { scores }) => (scores.CHA = Math.max(0, scores.CHA - 4)) },
  { text: 'is crippled', befall: (game, { id }) => raise(game, { kind: 'crippled', characterId: id }) },
]

export function askFate(game: CombatGame, { id }: Character): void {
  if (!game.state.prompts.some((prompt) => prompt.kind === 'out-of-action' && prompt.characterId === id))
    raise(game, { kind: 'out-of-action', characterId: id })
}

export function die(game: CombatGame, character: Character, how: string): void {
  character.dead = true
  character.diedAt = game.state.clock
  removeConditions(game.state, character, () => true)
  game.log?.(`${character.name} ${how}`)
  const killer = game.state.groups[character.lastBlow?.groupId ?? '']
  const contagion = killer && abilityOf(killer.creature, 'contagion')
  if (contagion)
    startTimer(game, contagion.rounds, {
      label: `${character.name} rises as ${killer.creature.name}`,
      event: { kind: 'victim-rises', characterId: character.id, groupId: killer.id },
    })
}

export const fatePrompts: PromptTable<CombatView, CombatGame, 'out-of-action' | 'crippled'> = {
  'out-of-action': {
    stands: ({ state }, { characterId }) =>
      state.characters[characterId]?.hp === 0 && !state.characters[characterId].dead,
    describe: ({ state }, { characterId }) => ({
      title: `${characterOf(state, characterId).name} is Out of Action`,
      detail: 'A d6 for their fate, then a d4 for the HP they wake with.',
      choices: choices({ lost: 'Not recovered: dead' }),
      dice: 'd6 d4',
    }),
    answer(game, { characterId }, { choice, numbers }) {
      const character = characterOf(game.state, characterId)
      if (choice) return die(game, character, 'was not recovered, and is dead')
      const fate = FATES[game.dice(6, numbers?.[0]) - 1]
      if (!fate) return die(game, character, 'is dead')
      // They wake free of whatever had hold of them, but slow venom is still at work.
      removeConditions(game.state, character, ({ held, eachRound, retest }) => !!(held ?? eachRound ?? retest))
      character.hp = Math.min(character.maxHp, game.dice(4, numbers?.[1]))
      delete character.lastBlow
      fate.befall?.(game, character)
      game.log?.(`${character.name} ${fate.text}, and wakes with ${character.hp} HP`)
    },
  },
  crippled: {
    stands: ({ state }, { characterId }) => state.characters[characterId],
    describe({ state }, { characterId }) {
      const { name, scores } = characterOf(state, characterId)
      const loss = (attribute: 'STR' | 'DEX'): string =>
        `${attribute} ${scores[attribute]} → ${Math.max(0, scores[attribute] - 2)}`
      return {
        title: `${name} is crippled`,
        detail: 'The player picks which falls by 2, for good.',
        choices: choices({ STR: loss('STR'), DEX: loss('DEX') }),
      }
    },
    answer(game, { characterId }, { choice }) {
      const { name, scores } = characterOf(game.state, characterId)
      const attribute = choice === 'DEX' ? 'DEX' : 'STR'
      scores[attribute] = Math.max(0, scores[attribute] - 2)
      game.log?.(`${name}’s ${attribute} falls to ${scores[attribute]}`)
    },
  },
}
