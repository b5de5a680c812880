import type { Character } from '../characters/schema'
import { applyEffects } from '../combat/effects'
import type { Effect } from '../core/effects'
import { listed } from '../core/text'
import type { Area, Trap } from './area-schema'
import { visiting, type AdventureGame } from './areas'

function effectsOf({ name, attribute, damage, halves, fells, condition }: Trap): Effect[] {
  const hurt = damage ? [{ kind: 'damage', dice: damage, ignoresArmour: true } as const] : []
  const onFail: Effect[] = [
    ...hurt,
    ...(condition ? [{ kind: 'condition', name: condition } as const] : []),
    ...(fells ? [{ kind: 'fell' } as const] : []),
  ]
  if (!attribute) return onFail
  const onPass = halves ? hurt.map((effect): Effect => ({ ...effect, half: true })) : []
  return [{ kind: 'save', attribute, against: name.toLowerCase(), trap: true, onFail, onPass }]
}

/** As `2 in 6 for each who comes to it · DEX test or d8 damage, halved on a pass`. */
export function describeTrap({ trips, attribute, damage, halves, fells, condition }: Trap): string {
  const harm = listed(
    [damage && `${damage} damage`, condition, fells && 'Out of Action'].filter((each) => !!each).map(String),
  )
  const test = attribute
    ? `${attribute} test${harm && ` or ${harm}`}${damage && halves ? ', halved on a pass' : ''}`
    : harm
  return [trips < 6 && `${trips} in 6 for each who comes to it`, test].filter(Boolean).join(' · ')
}

/** Each of `comers` rolls to set it off, unless it is `certain`. */
export function runTrap(game: AdventureGame, area: Area, trap: Trap, comers: Character[], certain: boolean): void {
  const victims = comers.filter(() => certain || trap.trips === 6 || game.dice(6) <= trap.trips)
  const names = (characters: Character[]): string => listed(characters.map(({ name }) => name))
  if (!victims.length) return game.log?.(`${trap.name}: not set off by ${names(comers)}`)
  game.log?.(`${trap.name} catches ${names(victims)}`)
  visiting(game.state, area).marks[trap.id] = 'sprung'
  for (const victim of victims) applyEffects(game, victim, effectsOf(trap), { name: trap.name })
}
