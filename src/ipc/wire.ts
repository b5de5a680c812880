import type { EventMessage } from './contract'

/** Everything crosses as JSON text on one ordered channel, so that both hosts behave alike. */
export interface RequestMessage {
  id: number
  name: string
  args: unknown[]
}

export type ReplyMessage = { id: number; value?: unknown } | { id: number; error: string }

/** Events, in order, and then the reply to the request that gave rise to them, if there was one. */
export type RefereeMessage = (EventMessage | ReplyMessage)[]

/** What a preload script or a socket gives a page. */
export interface Feed {
  listen(listener: (text: string) => void): void
}

export interface Link extends Feed {
  send(text: string): void
}

export const REFEREE_CHANNEL = 'referee'
export const PLAYER_CHANNEL = 'player'

export const REFEREE_SOCKET = '/socket/referee'
export const PLAYER_SOCKET = '/socket/player'
export const UPLOAD_PATH = '/campaigns'

/** The close code with which the referee dismisses a player page. */
export const DISMISSED = 4000

/** Each end of a player's socket gives the other up after missing a few of these. */
export const PULSE_MS = 4000
export const MOST_MISSED_PULSES = 3
