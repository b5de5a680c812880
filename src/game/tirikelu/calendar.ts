import { bySeat, isPlaying } from '../characters/party'
import type { Character } from '../characters/schema'
import { withName } from '../core/conditions'
import { notify } from '../core/prompts'
import type { CoreState } from '../core/schema'
import { DAWN, minutesIn, nextAfter } from '../core/time'
import type { Dice } from '../dice/dice'
import { roll } from '../dice/roll'
import type { Chance } from '../library/tirikelu/schema'
import type { Period } from '../library/tirikelu/terms'
import { addFavour, grantFavour } from './favours'
import type { Sheet, TirikeluGame } from './schema'
import { activeTraits } from './sheet'

/** The dawn that begins the next day, week or month. */
export const nextRollAt = ({ clock, houseRules }: CoreState, period: Period): number =>
  nextAfter(clock, minutesIn(period, houseRules), DAWN)

const begins = ({ clock, houseRules }: CoreState, period: Period): boolean =>
  clock > DAWN && clock % minutesIn(period, houseRules) === DAWN

interface Subject {
  character: Character
  sheet: Sheet
  traitId: string
}

/** Raises what comes of it, if it comes up. */
export function rollChance(game: TirikeluGame, dice: Dice, subject: Subject, chance: Chance): boolean {
  const face = dice(100)
  if (face > chance.percent) return false
  const title = withName(chance.title, subject.character.name)
  const detail = chance.detail.replace(/\{(.+?)\}/g, (_, notation: string) => `${roll(dice, notation)}`)
  game.log?.(`${title} (${face} against ${chance.percent}%). ${detail}`)
  notify(game, title, detail)
  if (chance.owes) addFavour(game, subject.sheet, { name: chance.owes, traitId: subject.traitId, owed: true })
  return true
}

/** Called at every dawn. Its dice are quiet, or a year of uneventful days would bury the log. */
export function rollRecurringChances(game: TirikeluGame): void {
  const { state } = game
  const guests = Object.entries(state.tirikelu.sheets).flatMap(([id, sheet]) => {
    const character = state.characters[id]
    return character ? { character, sheet } : []
  })
  for (const { character, sheet } of guests.sort((a, b) => bySeat(a.character, b.character)))
    for (const trait of activeTraits(game, sheet)) {
      const { id: traitId, favour, chance } = trait
      if (favour?.monthly && begins(state, 'month')) grantFavour(game, sheet, trait)
      if (chance && isPlaying(character) && begins(state, chance.every))
        rollChance(game, game.quietDice, { character, sheet, traitId }, chance)
    }
}
