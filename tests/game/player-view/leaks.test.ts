import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { currentFight, foesOf, letterAt } from '#game/combat/fight'
import { sample } from '../table'
import { Audience, viewOf } from './audience'
import { choicesArbitrary, PUBLIC_MOVES, revealHidden, SECRET_MOVES, type Choices } from './moves'

const RUNS = { seed: 1975, numRuns: 80 }
const { state: start } = sample()

type PublicName = keyof typeof PUBLIC_MOVES
type SecretName = keyof typeof SECRET_MOVES

const namesOf = <Name extends string>(moves: Record<Name, unknown>) => Object.keys(moves) as Name[]
const isPublic = (name: PublicName | SecretName): name is PublicName => name in PUBLIC_MOVES

const scriptOf = <Name>(names: Name[]) =>
  fc.array(fc.tuple(fc.constantFrom(...names), choicesArbitrary), { maxLength: 40, size: 'max' })

/** What the players receive from a campaign without the script's secrets, and from one with them. */
function playTwins(script: [PublicName | SecretName, Choices][]): [string[], string[]] {
  const [plain, secretive] = [new Audience(start), new Audience(start)]
  for (const [name, choices] of script) {
    if (isPublic(name)) {
      const open = PUBLIC_MOVES[name](plain.state, choices, 0)
      if (!open || !plain.watch(open, choices.seed)) continue
    }
    const call = (isPublic(name) ? PUBLIC_MOVES[name] : SECRET_MOVES[name])(secretive.state, choices, 1)
    if (call) secretive.watch(call, choices.seed)
  }
  return [plain.received, secretive.received]
}

describe('two campaigns that differ only in secrets send the same bytes', () => {
  const everything = [...namesOf(PUBLIC_MOVES), ...namesOf(SECRET_MOVES), 'nextTurn', 'nextTurn', 'addFoes'] as const
  const themes: Record<string, readonly (PublicName | SecretName)[]> = {
    'whatever the secrets': everything,
    'with hidden foes of the same kind as shown ones': [
      ...(['addFoes', 'focus', 'remove', 'nextTurn'] as const),
      ...(['addHidden', 'moveHidden', 'focusOnHidden', 'lullHidden', 'removeHidden'] as const),
    ],
    'with other creatures behind the aliases': [
      'addDisguised',
      'nextTurn',
      'giveFoesTheTurn',
      'focus',
      'wound',
      'fell',
    ],
  }

  it.each(Object.entries(themes))('%s', (_, names) => {
    let fightViews = 0
    fc.assert(
      fc.property(scriptOf([...names]), (script) => {
        const [plain, secretive] = playTwins(script)
        expect(secretive).toEqual(plain)
        fightViews += plain.filter((bytes) => bytes.includes('"scene":"fight"')).length
      }),
      RUNS,
    )
    expect(fightViews, 'the scripts reach real fights').toBeGreaterThan(3 * RUNS.numRuns)
  })
})

it('letters have no gaps, in whatever order hidden foes come, go and show themselves', () => {
  const { addFoes, addAllies, fell } = PUBLIC_MOVES
  const { addHidden, addDormant, hurtHidden, removeHidden } = SECRET_MOVES
  const moves = [addFoes, addAllies, fell, addHidden, addDormant, hurtHidden, removeHidden, revealHidden]
  fc.assert(
    fc.property(scriptOf(moves), (script) => {
      const audience = new Audience(start)
      for (const [move, choices] of script) {
        const call = move(audience.state, choices, 0)
        if (call) audience.watch(call, choices.seed)
      }
      const { state } = audience
      const fight = currentFight(state)
      const shown = fight ? foesOf(state, fight).filter(({ hidden }) => !hidden) : []
      const view = viewOf(state, { kind: 'fight' })
      const members = view.scene === 'fight' ? view.groups.flatMap((group) => group.members) : []
      expect(members.map(({ letter }) => letter).sort()).toEqual(shown.map((_, index) => letterAt(index)).sort())
    }),
    { ...RUNS, numRuns: 50 },
  )
})
