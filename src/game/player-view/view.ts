import type { Edge } from '../dice/notation'

/** All that a player page ever receives. Nothing is here unless players may know it. */
export type PlayerView =
  | { scene: 'blackout' }
  | { scene: 'title'; campaign?: string; time?: string }
  | { scene: 'creature'; name: string; emblem: string; pronunciation?: string }
  | ProseView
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

/** The one picture that a player page showing this view may fetch. */
export const pictureIn = (view: PlayerView): string | undefined => ('picture' in view ? view.picture : undefined)

export interface MeetingView {
  scene: 'encounter'
  time: string
  distance: string
  sight?: string
  bands: { name: string; emblem: string; number: number }[]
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
  /** To defend while the foes act, and to attack otherwise. */
  melee: ShownNumber
  ranged: ShownNumber
}
