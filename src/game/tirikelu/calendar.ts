import type { PartyGame } from '../characters/party'

/** Called at every dawn. */
export const rollRecurringChances: (game: PartyGame) => void = () => {}
