import { z } from 'zod'
import { characterOf, isPlaying } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { need, removeWhere } from '../core/play'
import { raise } from '../core/prompts'
import { MAX_COMBATANTS } from '../core/terms'
import { idSchema, nameSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { discardFight, disengage, endFight } from './aftermath'
import { groupOf, needFight, type CombatGame } from './fight'
import { beginRounds, settleInitiative, settleSurprise } from './opening'
import { ALLIES, FOES, UNKNOWN_DIE } from './order'
import { parkFight, takeUpFight } from './roster'
import { beginTurn, dropTurnPrompts, endTurn } from './turns'

const command = commandsFor<CombatGame>()
const ids = z.array(idSchema).max(MAX_COMBATANTS)

export const fightCommands = {
  /** Before the first Round, rolls whatever the opening still waits for. */
  /** `passed` stands in for the roll of initiative, if this begins the fight. */
  'fight.next': command('Next turn', { passed: z.array(idSchema).optional() }, (game, { passed }) => {
    const { prompts } = game.state
    const fight = needFight(game.state)
    if (fight.round) return endTurn(game, fight)
    if (prompts.some(({ kind }) => kind === 'surprise')) settleSurprise(game, fight, {})
    if (prompts.some(({ kind }) => kind === 'initiative')) settleInitiative(game, fight, { picked: passed })
    removeWhere(prompts, ({ kind }) => kind === 'surprise' || kind === 'initiative')
    beginRounds(game, fight)
  }),

  /** Whoever had the turn keeps it for later in the Round. */
  'fight.giveTurn': command('Give the turn', { turn: idSchema }, (game, { turn }) => {
    const fight = needFight(game.state)
    if (turn !== FOES && turn !== ALLIES && !isPlaying(characterOf(game.state, turn)))
      throw new Refusal('That character is not in this fight.')
    if (turn === fight.turn) return
    beginRounds(game, fight)
    dropTurnPrompts(game.state)
    removeWhere(fight.acted, (each) => each === turn)
    beginTurn(game, fight, turn)
  }),

  'fight.band': command('Change initiative', { characterId: idSchema, early: z.boolean() }, (game, args) => {
    const { early } = needFight(game.state)
    const { id } = characterOf(game.state, args.characterId)
    if (args.early) early[id] = UNKNOWN_DIE
    else delete early[id]
  }),

  'fight.focus': command('Choose the foe to roll against', { groupId: idSchema }, ({ state }, { groupId }) => {
    const fight = needFight(state)
    fight.focus = [groupOf(state, groupId).id, ...fight.focus.filter((id) => id !== groupId)]
  }),

  'fight.rename': command('Rename the fight', { name: nameSchema }, ({ state }, { name }) => {
    needFight(state).name = name
  }),

  'fight.morale': command('Check morale', {}, (game) =>
    raise(game, { kind: 'morale', fightId: needFight(game.state).id, why: 'The referee calls for it' }),
  ),

  'fight.park': command('Park the fight', {}, (game) => parkFight(game)),

  'fight.resume': command('Resume a fight', { id: idSchema }, (game, { id }) => {
    const fight = need(game.state.fights, id, 'fight')
    if (game.state.fightId === id) return
    takeUpFight(game, fight)
    game.log?.(`Resumed: ${fight.name}`)
  }),

  'fight.discard': command('Discard a fight', { id: idSchema }, (game, { id }) => {
    const fight = need(game.state.fights, id, 'fight')
    game.log?.(`Discarded: ${fight.name}`)
    if (id === game.state.fightId) disengage(game)
    discardFight(game.state, fight)
  }),

  'fight.end': command(
    'End the fight',
    {
      retreat: z.boolean().default(false),
      leftBehind: ids.default([]),
      shooters: ids.optional(),
      layToRest: ids.default([]),
      harvest: ids.default([]),
      finishTurn: z.boolean().default(false),
    },
    (game, { shooters, ...list }) => {
      const fight = needFight(game.state)
      endFight(game, fight, { ...list, shooters: shooters ?? [...fight.shooters] })
    },
  ),
}
