/** Part of a map, in its picture's pixels. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** What the player display is turned to. It is no part of the campaign, so undo never changes it. */
export type Scene =
  | { kind: 'text'; title: string; text: string; page?: number }
  | { kind: 'handout'; id: string; page?: number }
  /** Without a frame, all that is revealed fills the screen. */
  | { kind: 'map'; id: string; frame?: Box }
  | { kind: 'exploration' }
  | { kind: 'title' }
  | { kind: 'fight' }
  | { kind: 'encounter'; id: string }
  | { kind: 'creature'; id: string }
