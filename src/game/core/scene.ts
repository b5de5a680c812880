/** What the player display is turned to. It is no part of the campaign, so undo never changes it. */
export type Scene =
  | { kind: 'text'; title: string; text: string; page?: number }
  | { kind: 'title' }
  | { kind: 'fight' }
  | { kind: 'encounter'; id: string }
  | { kind: 'creature'; id: string }
