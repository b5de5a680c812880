import type { Character } from '../characters/schema'
import { describeTest } from '../characters/tests'
import { standingIn, type CombatView } from './fight'
import { numbersFor } from './numbers'
import type { Foe, Group } from './schema'

export type RowNumbers = ReturnType<typeof numbersFor>

const keyOf = ({ melee, ranged }: RowNumbers): string => describeTest(melee) + describeTest(ranged)

/** The numbers against most of a group, and against those of it whom a blessing, a curse or the like sets apart. */
export function rowNumbers(
  view: CombatView,
  character: Character,
  group: Group | undefined,
  defending: boolean,
  foes: readonly Foe[] = group ? standingIn(view.state, group) : [],
) {
  const plain = numbersFor(view, character, group, defending)
  const plainKey = keyOf(plain)
  const alike = new Map<string, { numbers: RowNumbers; foes: Foe[] }>()
  for (const foe of foes) {
    const numbers = foe.conditions.length ? numbersFor(view, character, group, defending, foe) : plain
    const key = numbers === plain ? plainKey : keyOf(numbers)
    const set = alike.get(key) ?? { numbers, foes: [] }
    alike.set(key, set)
    set.foes.push(foe)
  }
  const [most, ...exceptions] = [...alike.values()].sort((a, b) => b.foes.length - a.foes.length)
  return { usual: most?.numbers ?? plain, exceptions }
}
