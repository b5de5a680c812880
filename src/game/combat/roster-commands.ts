import { z } from 'zod'
import { characterOf } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { setFlag } from '../core/play'
import { MAX_COMBATANTS } from '../core/terms'
import { amountSchema, idSchema, nameSchema, rangeSchema, switchSchema } from '../core/value-schema'
import { creatureSchema, hdSchema } from '../library/creature-schema'
import { HP_METHODS, rollHd } from '../library/stats'
import { layGroupToRest } from './aftermath'
import { currentFight, fightOf, foeOf, groupOf, groupOfFoe, membersOf, nameOf, type CombatGame } from './fight'
import { flee } from './morale'
import { strikeOff } from './onslaught'
import { joinFoesTurn, removeFoes, reveal, rollVitals, spawn, startFight } from './roster'

const command = commandsFor<CombatGame>()
const ids = z.array(idSchema).max(MAX_COMBATANTS)

export const rosterCommands = {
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
      hidden: switchSchema,
      dormant: switchSchema,
      ally: switchSchema,
      /** Parks the current fight and starts another. */
      separate: switchSchema,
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

  'group.edit': command(
    'Change a group',
    {
      id: idSchema,
      /** Empty for none. */
      alias: z.string().trim().max(120).optional(),
      range: rangeSchema.optional(),
      hd: hdSchema.optional(),
      ally: switchSchema,
      dormant: switchSchema,
      leader: switchSchema,
      steel: switchSchema,
      averted: switchSchema,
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
    { ids: ids.min(1), hidden: switchSchema, fled: switchSchema, facing: idSchema.optional() },
    (game, { ids: foeIds, hidden, fled, facing }) => {
      const { state } = game
      const foes = foeIds.map((id) => foeOf(state, id))
      if (fled) flee(game, foes)
      for (const foe of foes) {
        const group = groupOfFoe(state, foe)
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
