import { hasShield, weaponInHand } from '../characters/equipment'
import { inDaylight } from '../characters/light'
import { featureOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { testFor, type CharacterTest, type Reason } from '../characters/tests'
import { isBeyond, RANGE_NAMES } from '../core/terms'
import { hasRunOutOf, readyWeapon } from '../items/items'
import type { Attack } from '../library/creature-schema'
import { abilityOf } from '../library/stats'
import { anyStanding, groupsOf, type CombatView } from './fight'
import type { CombatState, Fight, Foe, Group } from './schema'

/** The group that the party's numbers are against: the one last chosen, or else the most powerful still awake. */
export function focusOf(state: CombatState, fight: Fight): Group | undefined {
  const groups = groupsOf(state, fight).filter((group) => !group.ally && anyStanding(state, group))
  for (const id of fight.focus) for (const group of groups) if (group.id === id) return group
  const might = ({ dormant, hd }: Group): number => (dormant ? hd - 1000 : hd)
  return groups.sort((a, b) => might(b) - might(a))[0]
}

/** Monsters never test, so their Disadvantage is the character's Advantage. */
const dazzled = (state: CombatState, group: Group | undefined): Reason[] =>
  group && inDaylight(state) && abilityOf(group.creature, 'daylight')
    ? [{ edge: 'advantage', why: `${group.creature.name} in daylight` }]
    : []

export function attackTest(
  { state, book }: CombatView,
  character: Character,
  group: Group | undefined,
  ranged: boolean,
  opponent?: Foe,
): CharacterTest {
  const reasons = dazzled(state, group)
  if (group?.averted) reasons.push({ edge: 'disadvantage', why: 'Avoiding its gaze' })
  if (group && ranged) {
    const reach = readyWeapon(character.items, true)?.weapon.range
    if (group.range === 'close' || (reach?.hardAtMax && group.range === reach.max))
      reasons.push({ edge: 'disadvantage', why: `Shooting at ${RANGE_NAMES[group.range]}` })
  }
  const attribute = ranged ? 'DEX' : 'STR'
  const key = !ranged && group?.creature
  return testFor(book, character, { kind: 'attack', attribute, hd: group?.hd, ranged, reasons, opponent }, key)
}

export function defenceTest(
  { state, book }: CombatView,
  character: Character,
  group: Group | undefined,
  attack: Partial<Attack>,
  opponent?: Foe,
): CharacterTest {
  const { ranged, defenceEdge, name = '' } = attack
  const reasons = dazzled(state, group)
  if (defenceEdge) reasons.push({ edge: defenceEdge, why: name })
  const attribute = ranged ? 'DEX' : 'STR'
  const largeFoe = group?.creature.large
  return testFor(
    book,
    character,
    { kind: 'defence', attribute, hd: group?.hd, ranged, largeFoe, reasons, opponent },
    attack,
  )
}

/** The natural die at or under which a defence against this attack is a Shield Bash, or 0. */
export function bashNumber({ book }: CombatView, character: Character, attack: Partial<Attack> = {}): number {
  const upTo = featureOf(book, character, 'bash')?.upTo
  return upTo && !attack.ranged && hasShield(character) ? upTo : 0
}

/** One can move Nearby and strike in the same turn. */
export function isInReach(character: Character, group: Group, ranged: boolean): boolean {
  const reach = ranged ? readyWeapon(character.items, true)?.weapon.range?.max : undefined
  return !isBeyond(group.range, reach ?? 'nearby')
}

/** A character shoots when the foe is too far to strike, or there is nothing to strike with. */
export function prefersShooting(character: Character, group: Group): boolean {
  if (!isBeyond(group.range, 'nearby') && weaponInHand(character, false)) return false
  const { items } = character
  const missile = readyWeapon(items, true)?.weapon
  return !!missile && !(missile.usesAmmunition && hasRunOutOf(items, 'ammunition'))
}

/** The two numbers on a character's row: to defend while the foes act, and to attack otherwise. */
export function numbersFor(
  view: CombatView,
  character: Character,
  group: Group | undefined,
  defending: boolean,
  opponent?: Foe,
): Record<'melee' | 'ranged', CharacterTest> {
  const test = (ranged: boolean): CharacterTest => {
    if (!defending) return attackTest(view, character, group, ranged, opponent)
    const usual = group?.creature.attacks.find((attack) => !!attack.ranged === ranged)
    return defenceTest(view, character, group, usual ?? (ranged ? { ranged } : {}), opponent)
  }
  return { melee: test(false), ranged: test(true) }
}
