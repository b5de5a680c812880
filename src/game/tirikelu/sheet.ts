import type { Trait } from '../library/tirikelu/schema'
import { withTraits } from './build'
import type { Sheet, TirikeluView } from './schema'
import { mergeSkills, missingPackages, packageSkills, weaponsFor } from './skills'

/** Those that have not ended. */
export const activeTraits = ({ book }: Pick<TirikeluView, 'book'>, sheet: Sheet): Trait[] =>
  withTraits(book.tirikelu, sheet.traits).flatMap(({ trait, ended }) => (ended ? [] : trait))

/** A sheet with the campaign's packages read into it, so that one entered late reaches those made before. */
export function readSheet({ book: { tirikelu: system }, state }: TirikeluView, sheet: Sheet) {
  const held = withTraits(system, sheet.traits)
  const traits = held.map(({ trait }) => trait)
  const granted = packageSkills(state.tirikelu, traits)
  const own = sheet.equipment.split('\n').filter((line) => line.trim())
  const issued = weaponsFor(system, granted).filter((weapon) => !own.includes(weapon))
  return {
    held,
    granted,
    missing: missingPackages(state.tirikelu, traits),
    skills: mergeSkills([...sheet.skills, ...granted]),
    issued,
    equipment: [...own, ...issued],
  }
}
