import type { Edge } from '../dice/notation'
import type { Attribute, Harm, TestKind } from './terms'

/** Advantage or Disadvantage that a condition, species or class gives. */
export interface EdgeRule {
  edge: Edge
  /** Every test, if absent. */
  on?: TestKind[]
  /** All of these must hold. */
  when?: ('melee' | 'ranged' | 'unarmoured' | 'large-foe' | 'magic' | 'trap')[]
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

/** What can be done to one target. Creature abilities are built from these, and no rule knows a creature by name. */
export type Effect =
  | { kind: 'damage'; dice: string; half?: true; ignoresArmour?: true; harm?: Harm }
  | { kind: 'heal'; dice: string }
  | { kind: 'drain'; attribute: Attribute; dice: string }
  | { kind: 'fell' }
  | ({ kind: 'condition' } & ConditionRule)
  | SaveEffect
  /** One die; the first outcome whose `upTo` reaches it happens, or none. */
  | { kind: 'chance'; die: number; outcomes: { upTo: number; effects: Effect[] }[] }
  /** Marks the steel that the target wears or wields, or `only` one of the two, to be ruined in so many Rounds. */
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
}
