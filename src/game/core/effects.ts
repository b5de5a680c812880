import type { Edge } from '../dice/notation'
import type { Attribute, Ending, Harm, TestKind } from './terms'

/** Which tests a rule is about. */
export interface TestScope {
  attribute?: Attribute
  /** Only a save against just this. */
  against?: string
  /** Every test, if absent. */
  on?: TestKind[]
  /** All of these must hold. */
  when?: ('melee' | 'ranged' | 'unarmoured' | 'large-foe' | 'magic' | 'trap')[]
}

/** Advantage or Disadvantage that a condition, species or class gives. */
export interface EdgeRule extends TestScope {
  edge: Edge
}

/** Points added to the attribute being tested. */
export interface BonusRule extends TestScope {
  amount: number
}

/** A state that someone is in for a while. Removing it early cancels all that it would still do. */
export interface ConditionRule {
  name: string
  /** Until removed, if absent. */
  rounds?: number
  /** What the timer reads, with `{name}` for the victim. */
  ending?: string
  onEnd?: Effect[]
  eachRound?: Effect[]
  /** The victim cannot attack. */
  helpless?: true
  /** Tested at the start of each of the victim's turns; a success ends it. */
  retest?: Attribute
  /** Ends when whoever caused it falls or leaves, or the fight ends. */
  held?: true
  edges?: EdgeRule[]
  scores?: Partial<Record<Attribute, number>>
  /** Asked about after the fight: taking it out `roughly` has `effects`, and `safely` has none. */
  removal?: { roughly: string; safely: string; effects: Effect[] }
  /** Not shown to the players. */
  secret?: true
  bonuses?: BonusRule[]
  halves?: Attribute[]
  endsOn?: Ending[]
  light?: true
  darkVision?: true
  /** Stands for the day's food and drink. */
  nourishes?: true
  /** Acts twice a Round, or every other Round. */
  pace?: 'fast' | 'slow'
  /** Takes no damage of these kinds. */
  immune?: Harm[]
  /** Spells and magic items, by id, that cannot touch the bearer. */
  wards?: string[]
  /** A PSY test turns a foe's spell back on it, or swallows it for a `slot`. */
  counter?: 'reflect' | 'absorb'
  /** One spell of up to this level is cast with no test to keep it. */
  slot?: number
  /** Takes the place of all other armour, with a pool of its own. */
  armourDie?: number
  /** Pluses lent to steel that the bearer wears or wields. */
  armourBonus?: number
  weaponBonus?: number
  /** An enchanted weapon in hand, whose plus is added to its die. */
  conjures?: { die: number; bonus: number }
  /** Dealt in place of a weapon's damage, with the bearer's level if `plusLevel`. */
  strikesFor?: string
  plusLevel?: true
  /** Fights with bare hands, whatever is carried. */
  unarmed?: true
  /** Every hit is critical. */
  criticals?: true
}

/** A test by the character who is the cause. What follows from it happens to the target. */
export interface TestEffect {
  kind: 'test'
  attribute: Attribute
  /** Completes "PSY test to …". */
  to?: string
  as?: TestKind
  edge?: Edge
  bonus?: number
  onPass?: Effect[]
  onFail?: Effect[]
  /** These two come on top of passing and failing. */
  onCritical?: Effect[]
  onFumble?: Effect[]
}

export interface SaveEffect {
  kind: 'save'
  attribute: Attribute
  /** Completes "CON test against …". */
  against: string
  magic?: true
  trap?: true
  /** A test of nerve, which a skittish species takes at Disadvantage. */
  morale?: true
  /** At Disadvantage for a party taken by surprise. */
  worseIfSurprised?: true
  onFail: Effect[]
  onPass?: Effect[]
}

/** What can be done to one target. Abilities, spells and items are built from these, and no rule knows one by name. */
export type Effect =
  | { kind: 'damage'; dice: string; half?: true; ignoresArmour?: true; harm?: Harm }
  | { kind: 'heal'; dice: string }
  | { kind: 'drain'; attribute: Attribute; dice: string }
  | { kind: 'fell' }
  | ({ kind: 'condition' } & ConditionRule)
  | SaveEffect
  | TestEffect
  /** Happens to whoever is the cause. */
  | { kind: 'backlash'; effects: Effect[] }
  /** Ends the conditions of these names, and calls off a save against any of `saves`. */
  | { kind: 'cure'; conditions: string[]; saves?: string[] }
  /** All HP and all attribute damage. */
  | { kind: 'restore' }
  /** Ends the latest spell on the target whose level is below the caster's. */
  | { kind: 'dispel' }
  | { kind: 'revive'; withinDays: number }
  /** Death, with no roll for the fallen. A foe stays down for good. */
  | { kind: 'slay' }
  /** A foe leaves the fight. */
  | { kind: 'vanish' }
  /** Adds to the plus of the steel weapon or armour in use, for good. */
  | { kind: 'enchant'; what: 'weapon' | 'armour'; bonus: number; upTo: number }
  /** One die; the first outcome whose `upTo` reaches it happens, or none. `perFight` keeps the die all fight. */
  | { kind: 'chance'; die: number; perFight?: true; outcomes: { upTo: number; effects: Effect[] }[] }
  /** Marks the steel that the target carries, or `only` what is worn or wielded, to be ruined in so many Rounds. */
  | { kind: 'corrode'; rounds: number; only?: 'wielded' | 'worn' }
  | { kind: 'ruin'; itemIds: string[] }
  /** The referee picks an item that the target loses. */
  | { kind: 'steal' }
  /** A matter for the referee's judgement, with `{name}` for the target. */
  | { kind: 'remind'; text: string }

/** Who or what brought an effect about. */
export interface Cause {
  name: string
  /** For Powerful Opponents. */
  hd?: number
  foeId?: string
  /** The blow that carried it, so that cancelling the blow takes it back. */
  blowId?: string
  characterId?: string
  /** Present for a spell or a magic item. Only a spell has a `spellLevel`. */
  magic?: { casterLevel: number; spellLevel?: number }
}
