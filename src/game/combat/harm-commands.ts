import { z } from 'zod'
import { characterOf, standingParty } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { removeConditions } from '../core/conditions'
import { conditionRuleSchema } from '../core/effect-schema'
import type { Blow } from '../core/prompt-schema'
import { raise } from '../core/prompts'
import { MAX_COMBATANTS } from '../core/terms'
import { amountSchema, attributeSchema, harmSchema, idSchema, nameSchema, notationSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { readyWeapon } from '../items/items'
import { hdSchema } from '../library/creature-schema'
import { cancelBlow, landBlow, landBlows } from './blows'
import { heal, hurt, setHp } from './damage'
import { defend } from './defence'
import { afflict, applyEffects } from './effects'
import { bodyOf, foeOf, groupOfFoe, isFoe, nameOf, type Combatant, type CombatGame } from './fight'
import { routineOf, strikeOff } from './onslaught'
import { askFate } from './out-of-action'
import { usePower } from './powers'
import { presumedAttackers, presumedStriker, rollAttacks, strike } from './strikes'

const command = commandsFor<CombatGame>()
const targets = z.array(idSchema).min(1).max(MAX_COMBATANTS)
const amountOrDice = z.union([amountSchema, notationSchema])

const bodiesOf = ({ state }: CombatGame, ids: string[]): Combatant[] => [...new Set(ids)].map((id) => bodyOf(state, id))

const amountOf = ({ dice }: CombatGame, amount: number | string): number =>
  typeof amount === 'number' ? amount : Math.max(0, roll(dice, amount))

export const harmCommands = {
  'body.hurt': command(
    'Deal damage',
    {
      targets,
      /** Dice are rolled once for all. */
      amount: amountOrDice,
      critical: z.boolean().optional(),
      /** By the weapon of whoever has the turn, if absent. */
      harms: z.array(harmSchema).optional(),
      ignoresArmour: z.boolean().optional(),
    },
    (game, { targets: ids, amount, ...rest }) => {
      const hit = { ...rest, amount: amountOf(game, amount) }
      for (const body of bodiesOf(game, ids)) {
        const striker = presumedStriker(game.state, body, hit.harms)
        if (striker && isFoe(body)) strike(game, striker, body, hit)
        else {
          const { hp, armour } = hurt(game, body, hit)
          if (isFoe(body) || !(hp || armour)) continue
          const groupId = presumedAttackers(game.state, body)?.id
          body.lastBlow = { id: game.newId(), hp, armour, ...(groupId && { groupId }) }
          if (hp && !body.hp)
            raise(game, { kind: 'reprieve', characterId: body.id, blowId: body.lastBlow.id, waiting: [] })
        }
      }
    },
  ),

  'body.heal': command('Heal', { targets, amount: amountOrDice }, (game, { targets: ids, amount }) => {
    const healed = amountOf(game, amount)
    for (const body of bodiesOf(game, ids)) heal(game, body, healed)
  }),

  'body.set': command(
    'Set HP or armour',
    {
      id: idSchema,
      hp: amountSchema.optional(),
      maxHp: amountSchema.min(1).optional(),
      armour: amountSchema.optional(),
    },
    (game, { id, hp, maxHp, armour }) => {
      const body = bodyOf(game.state, id)
      const unhurt = body.hp === body.maxHp
      body.maxHp = maxHp ?? Math.max(body.maxHp, hp ?? 0)
      setHp(game, body, Math.min(body.maxHp, hp ?? (unhurt ? body.maxHp : body.hp)))
      body.armour = armour ?? body.armour
      if (!isFoe(body)) {
        delete body.lastBlow
        if (armour !== undefined) body.armourRolled = true
      }
      game.log?.(`${nameOf(game.state, body)} is set to HP ${body.hp} of ${body.maxHp}, armour ${body.armour}`)
    },
  ),

  'condition.add': command(
    'Add a condition',
    { targets, rule: conditionRuleSchema },
    (game, { targets: ids, rule }) => {
      for (const body of bodiesOf(game, ids)) afflict(game, body, rule)
    },
  ),

  'condition.remove': command('End a condition', { bodyId: idSchema, id: idSchema }, (game, { bodyId, id }) => {
    const body = bodyOf(game.state, bodyId)
    const condition = body.conditions.find((each) => each.id === id)
    if (condition) game.log?.(`${nameOf(game.state, body)}: ${condition.name} ends`)
    removeConditions(game.state, body, (each) => each.id === id)
  }),

  'foe.attack': command(
    'A foe attacks',
    {
      foeId: idSchema,
      targetId: idSchema,
      attack: z.int().min(0).optional(),
      /** `roll` rolls the character's defence too. */
      outcome: z.enum(['hit', 'critical', 'roll']).default('hit'),
      damage: amountSchema.optional(),
    },
    (game, { foeId, targetId, attack, outcome, damage }) => {
      const { state } = game
      const group = groupOfFoe(state, foeOf(state, foeId))
      const target = bodyOf(state, targetId)
      if (!target.hp) throw new Refusal(`${nameOf(state, target)} is already down.`)
      const blow: Blow = { foeId, attack: attack ?? routineOf(group)[0] ?? 0 }
      if (outcome === 'critical') blow.critical = true
      strikeOff(state, foeId, blow.attack)
      if (isFoe(target)) landBlow(game, blow, target, damage)
      else if (outcome === 'roll') defend(game, target, [blow])
      else landBlows(game, [blow], target, damage)
    },
  ),

  'foe.power': command(
    'Use a power',
    { foeId: idSchema, name: nameSchema, targets: targets.optional() },
    (game, { foeId, name, targets: ids }) => {
      const foe = foeOf(game.state, foeId)
      const power = groupOfFoe(game.state, foe).creature.abilities.find((ability) => ability.name === name)
      if (power?.kind !== 'action') throw new Refusal(`${nameOf(game.state, foe)} has no such power.`)
      usePower(game, foe, power, ids && bodiesOf(game, ids))
    },
  ),

  'character.attack': command(
    'A character attacks',
    { id: idSchema, targets, ranged: z.boolean().optional() },
    (game, { id, targets: ids, ranged }) => {
      const foes = ids.map((foeId) => foeOf(game.state, foeId))
      rollAttacks(game, characterOf(game.state, id), foes, ranged)
    },
  ),

  'character.breakWeapon': command('Strike at a weapon', { id: idSchema, foeId: idSchema }, (game, { id, foeId }) => {
    const character = characterOf(game.state, id)
    if (readyWeapon(character.items, false)?.material !== 'steel')
      throw new Refusal(`${character.name} needs a steel weapon in hand to break chlén hide.`)
    const foe = foeOf(game.state, foeId)
    const { steel, creature } = groupOfFoe(game.state, foe)
    if (steel || creature.attacks.some((attack) => attack.steel))
      throw new Refusal(`${nameOf(game.state, foe)} is armed with steel, which does not break.`)
    raise(game, { kind: 'break', characterId: id, foeId })
  }),

  /** With Luck, or with the shield or helmet `itemId`. */
  'character.turnBlow': command(
    'Turn a blow aside',
    { id: idSchema, itemId: idSchema.optional() },
    (game, { id, itemId }) => cancelBlow(game, characterOf(game.state, id), itemId),
  ),

  'character.fate': command('Roll for the fallen', { id: idSchema }, (game, { id }) =>
    askFate(game, characterOf(game.state, id)),
  ),

  'party.save': command(
    'Call for a save',
    {
      /** Everyone standing, if absent. */
      targets: targets.optional(),
      attribute: attributeSchema,
      against: nameSchema,
      hd: hdSchema.optional(),
      magic: z.boolean().optional(),
      trap: z.boolean().optional(),
      /** Taken by those who fail. */
      damage: notationSchema.optional(),
    },
    (game, { targets: ids, attribute, against, hd, magic, trap, damage }) => {
      const onFail = damage ? [{ kind: 'damage' as const, dice: damage }] : []
      const save = { kind: 'save' as const, attribute, against, onFail, ...(magic && { magic }), ...(trap && { trap }) }
      for (const body of ids ? bodiesOf(game, ids) : standingParty(game.state))
        applyEffects(game, body, [save], { name: `${attribute} save`, ...(hd && { hd }) })
    },
  ),
}
