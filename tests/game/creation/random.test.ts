import { expect, it } from 'vitest'
import { characterSchema } from '#game/characters/schema'
import { houseRulesSchema } from '#game/core/schema'
import { gainLevel } from '#game/creation/advancement'
import { randomCharacter } from '#game/creation/random'
import { seededDice } from '#game/dice/dice'
import { rulebook } from '#main/rulebook'
import { rulesBrokenAtCreation, rulesBrokenByLevel } from './checker'

function maker(seed: number) {
  let ids = 0
  const state = { houseRules: houseRulesSchema.parse({}) }
  return { book: rulebook, state, dice: seededDice(seed), newId: () => `id${++ids}` }
}

it('makes 10,000 characters and levels them to 10 without breaking a rule', { timeout: 120_000 }, () => {
  const game = maker(1)
  const broken = new Set<string>()
  const seen = { callings: new Set(), clans: new Set(), deities: new Set() }
  for (let made = 0; made < 10_000; made++) {
    const character = randomCharacter(game)
    const calling = `${character.species} ${character.class}`
    for (const rule of rulesBrokenAtCreation(character)) broken.add(`${calling}: ${rule}`)
    while (character.level < 10) {
      const before = { ...character, scores: { ...character.scores } }
      gainLevel(game, character)
      for (const rule of rulesBrokenByLevel(before, character)) broken.add(`${calling}: ${rule}`)
    }
    if (made % 20 === 0) expect(characterSchema.parse(character)).toEqual(character)
    seen.callings.add(calling)
    seen.clans.add(character.clan?.id ?? 'none')
    seen.deities.add(character.deity)
  }
  expect([...broken]).toEqual([])
  // Humans can be any of eight, Hegléth four, and the other nine anything but a Dilettante.
  expect([seen.callings.size, seen.clans.size, seen.deities.size]).toEqual([8 + 4 + 9 * 7, 37 + 1, 20])
})

it('is checked by something that notices a broken rule', () => {
  const barbarian = randomCharacter(maker(2), { species: 'hegleth', class: 'barbarian' })
  expect(rulesBrokenAtCreation({ ...barbarian, class: 'priest' })).toEqual(
    expect.arrayContaining(['Hegléth cast no spells', 'HP start at the Hit Die', 'all gear is allowed']),
  )
})

it('keeps what is asked for, and fits the rest to it', () => {
  const character = randomCharacter(maker(3), { class: 'dilettante', deity: 'sarku', level: 4, name: 'Hóru' })
  expect(character).toMatchObject({ species: 'human', class: 'dilettante', deity: 'sarku', level: 4, name: 'Hóru' })
  expect(character.clan?.die).toBeGreaterThanOrEqual(10)
})
