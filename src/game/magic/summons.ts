import { afflict } from '../combat/effects'
import { currentFight, foesOf } from '../combat/fight'
import { checkHeadcount, rollVitals, spawn } from '../combat/roster'
import type { Fight } from '../combat/schema'
import type { Summoned } from '../core/effect-schema'
import type { Cause } from '../core/effects'
import { entriesWhere } from '../core/play'
import { notify } from '../core/prompts'
import { bySoonest, startTimer } from '../core/timers'
import type { Creature } from '../library/creature-schema'
import { UNKNOWN_EMBLEM } from '../library/terms'
import type { MagicGame } from './spellbook'

export interface Summons {
  summoned: Summoned
  count: number
  /** For good, if absent. */
  rounds?: number
  ally: boolean
  cause?: Cause
}

const creatureFor = ({ name, hd, armourDie, attacks, damage }: Summoned): Creature => ({
  id: `summoned-${name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60)}`,
  name,
  aliases: [],
  type: 'horror',
  emblem: UNKNOWN_EMBLEM,
  description: '',
  habitats: [],
  hd: [hd],
  hpDie: 8,
  ...(armourDie && { armourDie }),
  attacks: [{ name: 'Attack', ...(attacks && { count: attacks }), ...(damage && { damage }) }],
  abilities: [{ kind: 'morale', name: 'Bound to serve', text: 'It never checks morale.', nerve: 'fearless' }],
})

function join(game: MagicGame, fight: Fight, { summoned, count, rounds, ally, cause }: Summons): void {
  const creature = creatureFor(summoned)
  const { hd } = summoned
  const present = new Set(foesOf(game.state, fight).map(({ id }) => id))
  spawn(game, fight, { creature, hd, ally, range: 'nearby', members: rollVitals(game, { creature, hd, count }) })
  if (!rounds) return
  const quietly = { ...game, log: undefined }
  for (const foe of foesOf(game.state, fight))
    if (!present.has(foe.id))
      afflict(
        quietly,
        foe,
        { name: 'Summoned', rounds, ending: `${creature.name} leaves`, onEnd: [{ kind: 'vanish' }] },
        cause,
      )
}

export function summon(game: MagicGame, summons: Summons): void {
  const { summoned, count, rounds } = summons
  checkHeadcount(count)
  const fight = currentFight(game.state)
  if (fight) return join(game, fight, summons)
  const who = `${count} × ${summoned.name}, ${summoned.hd} HD`
  game.log?.(`Summoned: ${who}`)
  if (rounds) startTimer(game, rounds, { label: `${who}: gone`, event: { kind: 'summons-fade', summoned, count } })
  else notify(game, who, 'They stay for good. Add them as allies to any fight that they are in.')
}

/** Those summoned beforehand join a fight as it begins, for the time that they have left. */
export function musterSummoned(game: MagicGame): void {
  const { state } = game
  const fight = currentFight(state)
  const summoning = entriesWhere(state.timers, ({ event }) => event.kind === 'summons-fade')
  for (const { id, event, dueAt } of summoning.sort(bySoonest)) {
    if (!fight || event.kind !== 'summons-fade') continue
    delete state.timers[id]
    join(game, fight, { ...event, rounds: Math.max(1, dueAt - state.clock), ally: true })
  }
}
