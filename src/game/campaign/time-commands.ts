import { z } from 'zod'
import { carried } from '../characters/belongings'
import { REST_MINUTES } from '../characters/rest'
import { layToRest } from '../combat/damage'
import { findBody } from '../combat/fight'
import { commandsFor } from '../core/command-schema'
import { removeConditions } from '../core/conditions'
import { need, setFlag } from '../core/play'
import { MAX_DEPTH, TERRAINS } from '../core/terms'
import { capitalised } from '../core/text'
import { DAY, describeClock, describeSpan } from '../core/time'
import { startTimer } from '../core/timers'
import { idSchema, nameSchema } from '../core/value-schema'
import { DIE_CHAIN } from '../dice/usage'
import { undertake } from './clock'
import type { CampaignGame } from './game'

const command = commandsFor<CampaignGame>()
const minutes = z
  .int()
  .min(1)
  .max(3660 * DAY, 'is more than ten years')

const timerIds = z.array(idSchema).min(1)

export const timeCommands = {
  'time.pass': command('Pass time', { minutes, travelling: z.boolean().optional() }, (game, args) => {
    game.log?.(`${args.travelling ? 'Travelling' : 'Waiting'} for ${describeSpan(args.minutes)}`)
    undertake(game, args.minutes, args.travelling ? 'travel' : 'wait')
  }),

  'time.rest': command(
    'Rest',
    { length: z.enum(['rest', 'sleep']), safe: z.boolean().optional() },
    (game, { length, safe }) => {
      setFlag(game.state.place, 'safe', safe)
      game.log?.(length === 'sleep' ? 'The party settles down for the night' : 'The party stops to rest')
      undertake(game, REST_MINUTES[length], length)
    },
  ),

  /** Corrects the clock. Nothing falls due, and timers keep the time that they have left. */
  'time.set': command('Set the clock', { clock: z.int().min(0).max(1e9) }, (game, { clock }) => {
    const { state } = game
    const shift = clock - state.clock
    for (const timer of Object.values(state.timers)) timer.dueAt += shift
    for (const prompt of state.prompts) if (prompt.kind === 'interrupted') prompt.until += shift
    state.clock = clock
    game.log?.(`The clock is set to ${describeClock(clock)}`)
  }),

  'place.set': command(
    'Change place',
    {
      terrain: z.enum(TERRAINS).optional(),
      depth: z.int().min(1).max(MAX_DEPTH).optional(),
      safe: z.boolean().optional(),
      /** The region's own encounter table, or null for its terrain's. */
      tableId: idSchema.nullable().optional(),
    },
    (game, { terrain, depth, safe, tableId }) => {
      const { place } = game.state
      // A region's table serves all its levels, but is left behind with its terrain.
      if (tableId === null || (terrain ?? place.terrain) !== place.terrain) delete place.tableId
      if (tableId) {
        const { name } = game.library.table(tableId)
        place.tableId = tableId
        game.log?.(`Encounters here come from ${name}`)
      }
      const moved = (terrain ?? place.terrain) !== place.terrain || (depth ?? place.depth) !== place.depth
      place.terrain = terrain ?? place.terrain
      place.depth = depth ?? place.depth
      // Safety belongs to the place left behind.
      setFlag(place, 'safe', safe ?? (moved ? false : undefined))
      if (moved)
        game.log?.(
          `Now in: ${capitalised(place.terrain)}${place.terrain === 'underworld' ? `, depth ${place.depth}` : ''}`,
        )
    },
  ),

  'timer.add': command(
    'Add a timer',
    { label: nameSchema, minutes, repeats: z.boolean().optional(), light: z.boolean().optional() },
    (game, { label, minutes: span, repeats, light }) => {
      startTimer(game, span, {
        label,
        event: { kind: 'reminder' },
        ...(repeats && { every: span }),
        ...(light && { light }),
      })
      game.log?.(`Timer: ${label}, in ${describeSpan(span)}`)
    },
  ),

  'timer.move': command('Change a timer', { ids: timerIds, minutes }, (game, { ids, minutes: span }) => {
    const timers = ids.map((id) => need(game.state.timers, id, 'timer'))
    for (const timer of timers) timer.dueAt = game.state.clock + span
    game.log?.(`Timer: ${timers[0]?.label}, now in ${describeSpan(span)}`)
  }),

  /** Calls off what was coming: a condition ends harmlessly, the fallen stay down, and a dying light burns on. */
  'timer.cancel': command('Cancel a timer', { ids: timerIds }, (game, { ids }) => {
    const { state } = game
    const timers = ids.map((id) => need(state.timers, id, 'timer'))
    game.log?.(`Called off: ${timers[0]?.label}`)
    for (const { id, event } of timers) {
      const body = 'bodyId' in event && findBody(state, event.bodyId)
      if (body) removeConditions(state, body, (condition) => condition.id === event.conditionId)
      const foe = 'foeId' in event && state.foes[event.foeId]
      if (foe) layToRest(state, foe)
      const usage = 'itemId' in event && carried(state, event)?.item.usage
      if (usage) usage.die ||= DIE_CHAIN[0]
      delete state.timers[id]
    }
  }),
}
