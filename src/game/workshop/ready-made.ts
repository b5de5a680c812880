import type { Effect } from '../core/effects'
import { capitalised } from '../core/text'
import type { Ability, Attack, Creature } from '../library/creature-schema'

/** Something that one creature does, ready to be given to another. */
export interface ReadyMade {
  name: string
  text: string
  from: string
  /** The words inside it that a referee might search by, such as `Poisoned`. */
  keywords: string[]
  ability?: Ability
  attack?: Attack
}

const effectsOf = ({ onHit = [], onWound = [], onAllHit = [] }: Attack): Effect[] => [...onHit, ...onWound, ...onAllHit]

const wordsIn = (data: object): string[] =>
  Object.entries(data).flatMap(([key, value]) =>
    typeof value === 'object' ? wordsIn(value) : key === 'name' || key === 'against' ? value : [],
  )

const gistOf = (effect: Effect): string =>
  effect.kind === 'save'
    ? `${effect.attribute} test against ${effect.against}`
    : 'name' in effect
      ? effect.name
      : effect.kind

/** A summary runs nothing by itself, so it comes only with the attack that it describes. */
export function readyMadeFrom({ name: from, attacks, abilities }: Creature): ReadyMade[] {
  const special = attacks.filter((attack) => effectsOf(attack).length)
  const summaries = abilities.filter(({ kind }) => kind === 'summary')
  const summary = special.length === 1 && summaries.length === 1 ? summaries[0] : undefined
  return [
    ...special.map((attack): ReadyMade => {
      const gist = capitalised(effectsOf(attack).map(gistOf).join(', '))
      return {
        from,
        attack,
        keywords: wordsIn(effectsOf(attack)),
        ability: summary,
        name: summary?.name ?? `${attack.name}: ${gist}`,
        text: summary?.text ?? gist,
      }
    }),
    ...abilities.flatMap((ability) =>
      ability.kind === 'summary'
        ? []
        : { from, ability, keywords: [ability.kind, ...wordsIn(ability)], name: ability.name, text: ability.text },
    ),
  ]
}
