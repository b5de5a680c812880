import { entriesWhere } from '../core/play'
import { MAX_SEATS } from '../core/terms'
import { Refusal } from '../dice/refusal'
import type { PartyGame } from './party'
import type { Character, PartyState } from './schema'

export const holdsSeat = ({ dead, retired }: Character): boolean => !dead && !retired

const livingInSeat = (state: PartyState, wanted: number): Character | undefined =>
  entriesWhere(state.characters, (each) => each.seat === wanted && holdsSeat(each))[0]

function firstFreeSeat(state: PartyState): number {
  let free = 1
  while (livingInSeat(state, free)) free++
  if (free > MAX_SEATS) throw new Refusal(`All ${MAX_SEATS} seats are taken.`)
  return free
}

/** Whoever is in the seat already moves to `vacated`. */
export function takeSeat(state: PartyState, character: Character, wanted: number, vacated: number): void {
  const sitting = holdsSeat(character) && livingInSeat(state, wanted)
  if (sitting) sitting.seat = vacated
  character.seat = wanted
}

export function joinParty(game: PartyGame, character: Character, wantedSeat?: number): void {
  const free = firstFreeSeat(game.state)
  takeSeat(game.state, character, wantedSeat ?? free, free)
  game.state.characters[character.id] = character
  game.log?.(`${character.name} joins the party`)
}

/** For someone about to return to the table, whose old seat may have gone to another. */
export const seatOnReturn = (state: PartyState, { id, seat }: Character): number =>
  Object.values(state.characters).some((each) => each.id !== id && each.seat === seat && holdsSeat(each))
    ? firstFreeSeat(state)
    : seat
