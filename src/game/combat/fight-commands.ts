import { z } from 'zod'
import { characterOf, isPlaying } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { need, removeWhere, setFlag } from '../core/play'
import { raise } from '../core/prompts'
import { MAX_COMBATANTS } from '../core/terms'
import { amountSchema, idSchema, nameSchema, rangeSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { creatureSchema, hdSchema } from '../library/creature-schema'
import { HP_METHODS, rollHd } from '../library/stats'
import { discardFight, disengage, endFight, layGroupToRest } from './aftermath'
import { strikeOff } from './onslaught'
import { currentFight, fightOf, foeOf, groupOf, membersOf, nameOf, needFight, type CombatGame } from './fight'
import { flee } from './morale'
import { beginRounds, settleInitiative, settleSurprise } from './opening'
import { ALLIES, FOES, UNKNOWN_DIE } from './order'
import { joinFoesTurn, parkFight, removeFoes, reveal, rollVitals, spawn, startFight, takeUpFight } from './roster'
import { beginTurn, dropTurnPrompts, endTurn } from './turns'

const command = commandsFor<CombatGame>()
const ids = z.array(idSchema).max(MAX_COMBATANTS)
const optionalSwitch = z.boolean().optional()

export const fightCommands = {
  'fight.add': command(
    'Add foes',
    {
      /** An entry of the library, or the name of a plain creature that has only its HD. */
      creature: z.union([idSchema, z.strictObject({ name: nameSchema })]),
      count: z.int().min(1),
      hd: hdSchema.optional(),
      hp: z.union([z.enum(HP_METHODS), z.array(amountSchema.min(1))]).default('rolled'),
      range: rangeSchema.default('nearby'),
      alias: nameSchema.optional(),
      hidden: optionalSwitch,
      dormant: optionalSwitch,
      ally: optionalSwitch,
      /** Parks the current fight and starts another. */
      separate: optionalSwitch,
    },
    (game, { creature: wanted, count, hd: typedHd, hp, separate, ...arrival }) => {
      const creature =
        typeof wanted === 'string'
          ? game.library.creature(wanted)
          : creatureSchema.parse({ id: game.newId(), name: wanted.name, type: 'beast', hd: [typedHd ?? 1] })
      const fight = (!separate && currentFight(game.state)) || startFight(game, creature.name)
      const hd = typedHd ?? rollHd(game.dice, creature)
      const typed = Array.isArray(hp) ? hp.slice(0, count) : []
      const members = [
        ...rollVitals(game, { creature, hd, count: typed.length, method: 'typical' }).map((member, index) => ({
          ...member,
          hp: typed[index] as number,
        })),
        ...rollVitals(game, { creature, hd, count: count - typed.length, method: Array.isArray(hp) ? 'rolled' : hp }),
      ]
      spawn(game, fight, { ...arrival, creature, hd, members })
    },
  ),

  /** Before the first Round, rolls whatever the opening still waits for. */
  'fight.next': command('Next turn', {}, (game) => {
    const { prompts } = game.state
    const fight = needFight(game.state)
    if (fight.round) return endTurn(game, fight)
    if (prompts.some(({ kind }) => kind === 'surprise')) settleSurprise(game, fight, {})
    if (prompts.some(({ kind }) => kind === 'initiative')) settleInitiative(game, fight, {})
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

  'group.edit': command(
    'Change a group',
    {
      id: idSchema,
      /** Empty for none. */
      alias: z.string().trim().max(120).optional(),
      range: rangeSchema.optional(),
      hd: hdSchema.optional(),
      ally: optionalSwitch,
      dormant: optionalSwitch,
      leader: optionalSwitch,
      steel: optionalSwitch,
      averted: optionalSwitch,
    },
    (game, { id, alias, range, hd, ...flags }) => {
      const { state } = game
      const group = groupOf(state, id)
      const wasFighting = !group.dormant && !group.ally
      if (alias) group.alias = alias
      else if (alias === '') delete group.alias
      group.range = range ?? group.range
      group.hd = hd ?? group.hd
      const fight = fightOf(state, group)
      const members = membersOf(state, group)
      if (flags.dormant === false && group.dormant) {
        for (const foe of members) reveal(fight, foe)
        game.log?.(`Awake: ${group.creature.name}`)
      }
      for (const [flag, on] of Object.entries(flags)) setFlag(group, flag as keyof typeof flags, on)
      if (!wasFighting) joinFoesTurn(game, fight, group, members)
      else if (group.dormant || group.ally) for (const foe of members) strikeOff(state, foe.id)
    },
  ),

  'group.layToRest': command('Keep them from rising', { id: idSchema }, (game, { id }) =>
    layGroupToRest(game, groupOf(game.state, id)),
  ),

  'foes.edit': command(
    'Change foes',
    { ids: ids.min(1), hidden: optionalSwitch, fled: optionalSwitch, facing: idSchema.optional() },
    (game, { ids: foeIds, hidden, fled, facing }) => {
      const { state } = game
      const foes = foeIds.map((id) => foeOf(state, id))
      if (fled) flee(game, foes)
      for (const foe of foes) {
        const group = groupOf(state, foe.groupId)
        const fight = fightOf(state, group)
        if (hidden) foe.hidden = true
        else if (hidden === false) reveal(fight, foe)
        if (fled === false) delete foe.fled
        if (!facing) continue
        foe.facing = characterOf(state, facing).id
        const waiting = state.prompts.some(
          (prompt) => prompt.kind === 'defence' && prompt.blows.some(({ foeId }) => foeId === foe.id),
        )
        strikeOff(state, foe.id)
        if (waiting) joinFoesTurn(game, fight, group, [foe])
      }
    },
  ),

  'foes.remove': command('Remove foes', { ids: ids.min(1) }, (game, { ids: foeIds }) => {
    const foes = [...new Set(foeIds)].map((id) => foeOf(game.state, id))
    game.log?.(
      `Removed: ${foes.length > 3 ? `${foes.length} foes` : foes.map((foe) => nameOf(game.state, foe)).join(', ')}`,
    )
    removeFoes(game.state, foes)
  }),
}
