import type { Box } from '../core/scene'
import type { Edge } from '../dice/notation'

/** All that a player page ever receives. Nothing is here unless players may know it. */
export type PlayerView =
  | { scene: 'blackout' }
  | { scene: 'title'; campaign?: string; time?: string }
  | { scene: 'creature'; name: string; emblem: string; pronunciation?: string; picture?: string }
  | ProseView
  | MapView
  | ExplorationView
  | MeetingView
  | FightView

export interface ProseView {
  scene: 'text' | 'handout'
  title: string
  text: string
  picture?: string
  /** From 0, for a text too long for one screen. */
  page: number
}

export interface MapView {
  scene: 'map'
  /** Absent while nothing is revealed. `frame` and `party` are in the same units as `width` and `height`. */
  shown?: { picture: string; width: number; height: number; frame: Box; party?: { x: number; y: number } }
}

export interface ExplorationView {
  scene: 'exploration'
  time: string
  terrain: string
  place?: string
  /** None is darkness. */
  lights: string[]
  /** Those who see in that darkness. */
  seeing: string[]
  characters: Pick<ShownCharacter, 'name' | 'seat' | 'hp' | 'maxHp' | 'conditions' | 'boons'>[]
}

/** The only pictures that a player page showing this view may fetch. */
export function picturesIn(view: PlayerView): string[] {
  if (view.scene === 'encounter') return view.bands.flatMap(({ picture }) => picture ?? [])
  const holder = view.scene === 'map' ? view.shown : view
  return holder && 'picture' in holder && holder.picture ? [holder.picture] : []
}

export interface MeetingView {
  scene: 'encounter'
  time: string
  distance: string
  sight?: string
  bands: { name: string; emblem: string; number: number; picture?: string }[]
}

export interface FightView {
  scene: 'fight'
  time: string
  /** "Round 2", or what is happening before the first. */
  heading: string
  /** Set while a whole side is acting. */
  sideActing?: 'foes' | 'allies'
  /** Whom the characters' numbers are against, when there is more than one kind of foe. */
  against?: string
  groups: ShownGroup[]
  /** In the order of their turns. */
  characters: ShownCharacter[]
}

export interface ShownGroup {
  name: string
  emblem: string
  ally: boolean
  /** In the order of their letters, which are their only ids. */
  members: { letter: string; state: 'unhurt' | 'wounded' | 'fallen' }[]
}

export interface ShownNumber {
  /** The highest die that succeeds. */
  atMost: number
  edge?: Edge
}

export interface ShownCharacter {
  name: string
  seat: number
  turn: 'now' | 'next' | 'acted' | 'waiting' | 'out'
  hp: number
  maxHp: number
  armour: number
  conditions: string[]
  /** Those of the conditions that do good. */
  boons: string[]
  /** To defend while the foes act, and to attack otherwise. With no foe in sight, any number could be the wrong one. */
  melee?: ShownNumber
  ranged?: ShownNumber
}
