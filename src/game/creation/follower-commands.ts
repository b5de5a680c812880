import { z } from 'zod'
import { setHp } from '../combat/damage'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { creatureSchema, type Creature } from '../library/creature-schema'
import { rollHd, rollHp } from '../library/stats'
import { reinforcements, sendIn } from './followers'
import type { CreationGame } from './game'
import { followerSchema, type Follower } from './schema'

const command = commandsFor<CreationGame>()
const { name, hd, hp, maxHp, notes } = followerSchema.shape

const kindOf = ({ library }: CreationGame, { creatureId }: Pick<Follower, 'creatureId'>): Creature =>
  creatureId
    ? library.creature(creatureId)
    : creatureSchema.parse({ id: 'hireling', name: 'Hireling', type: 'person', hd: [1] })

/** In the fight that it has joined, too. */
function setFollowerHp(game: CreationGame, follower: Follower, wanted: number): void {
  follower.hp = Math.min(wanted, follower.maxHp)
  const foe = game.state.foes[follower.foeId ?? '']
  if (!foe) return
  foe.maxHp = follower.maxHp
  setHp(game, foe, follower.hp)
}

export const followerCommands = {
  'follower.add': command(
    'Add a hireling or ally',
    { name: name.optional(), creatureId: idSchema.optional(), hd: hd.optional(), maxHp: maxHp.optional() },
    (game, given) => {
      const kind = kindOf(game, given)
      const level = given.hd ?? rollHd(game.dice, kind)
      const full = given.maxHp ?? rollHp(game.dice, kind, level)
      const follower = { name: kind.name, ...given, id: game.newId(), hd: level, hp: full, maxHp: full, notes: '' }
      game.state.followers[follower.id] = follower
      game.log?.(`${follower.name} goes with the party`)
    },
  ),

  'follower.edit': command(
    'Edit a hireling or ally',
    { id: idSchema, ...z.object({ name, hd, hp, maxHp, notes: notes.unwrap() }).partial().shape },
    (game, { id, ...changes }) => {
      const follower = Object.assign(need(game.state.followers, id, 'follower'), changes)
      setFollowerHp(game, follower, follower.hp)
    },
  ),

  'follower.heal': command('Heal a hireling or ally', { id: idSchema }, (game, { id }) => {
    const follower = need(game.state.followers, id, 'follower')
    const { name, hp: before, maxHp } = follower
    if (before >= maxHp) throw new Refusal(`${name} is unhurt.`)
    const amount = game.dice(kindOf(game, follower).hpDie)
    game.log?.(`${name} heals ${amount}, HP ${before} → ${Math.min(maxHp, before + amount)}`)
    setFollowerHp(game, follower, before + amount)
  }),

  'follower.remove': command('Part with a hireling or ally', { id: idSchema }, (game, { id }) => {
    game.log?.(`${need(game.state.followers, id, 'follower').name} leaves the party`)
    delete game.state.followers[id]
  }),

  /** Without `id`, all who can. */
  'follower.join': command('Send allies into the fight', { id: idSchema.optional() }, (game, { id }) => {
    const joining = reinforcements(game.state).filter((follower) => !id || follower.id === id)
    if (!joining.length) throw new Refusal('No hireling or ally is free and fit to join.')
    for (const follower of joining) sendIn(game, follower, kindOf(game, follower))
  }),
}
