import { expect, it } from 'vitest'
import type { CommandCall } from '#game/campaign/commands'
import { runCommand, type World } from '#game/campaign/engine'
import { arenaOf, MOST_ROUNDS, noOdds, type Odds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import { nextPower, targetsFor } from '#game/campaign/odds/tactics'
import type { Campaign } from '#game/campaign/schema'
import { party, standingCharacter, standingParty } from '#game/characters/party'
import { enemiesStanding, needFight, standingIn } from '#game/combat/fight'
import { FOES } from '#game/combat/order'
import { seededDice } from '#game/dice/dice'
import { rulebook } from '#main/rulebook'
import { foursome, sample } from '../table'

const PLAYED = 250
const SIMULATED = 3000

/** One fight by the simulator's tactics, every step of it a command through the real engine. */
function play(state: Campaign, world: World, odds: Odds): void {
  const run = (call: CommandCall) => (state = runCommand(state, call, world).state)
  const enemies = () => enemiesStanding(state, needFight(state))
  const used: string[] = []

  function answerAll() {
    for (let prompt = state.prompts.at(-1); prompt; prompt = state.prompts.at(-1))
      run({ name: 'prompt.answer', args: { id: prompt.id, choice: prompt.kind === 'control' ? 'skip' : undefined } })
  }

  function takeTurn(turn = '') {
    for (const group of turn === FOES ? enemies() : []) {
      const power = nextPower(group, used)
      if (!power) continue
      used.push(power.name)
      run({
        name: 'foe.power',
        args: { foeId: standingIn(state, group)[0].id, name: power.name },
      })
    }
    answerAll()
    const character = standingCharacter(state, turn)
    const targets = character ? targetsFor({ state, book: rulebook }, needFight(state), character) : []
    if (targets.length) run({ name: 'character.attack', args: { id: turn, targets: targets.map(({ id }) => id) } })
    answerAll()
  }

  while (!needFight(state).round) run({ name: 'prompt.answer', args: { id: state.prompts[0].id } })
  let round = 1
  while (enemies().length && standingParty(state).length && needFight(state).round <= MOST_ROUNDS) {
    round = needFight(state).round
    takeTurn(needFight(state).turn)
    run({ name: 'fight.next' })
  }
  const won = !enemies().length
  const poisoned = () =>
    standingParty(state).some(({ conditions }) =>
      conditions.some(({ onEnd }) => onEnd?.some(({ kind }) => kind === 'fell')),
    )
  while (won && poisoned()) run({ name: 'fight.next' })

  const standing = standingParty(state).length
  odds.fights++
  if (!standing) odds.everyoneDown++
  else if (won) odds.won++
  if (standing < party(state).length) odds.someoneDown++
  odds.lengths[round - 1]++
}

/** The mean, and the variance of one fight about it, where `counts[value]` fights had that value. */
function spread(counts: number[], fights: number) {
  const mean = counts.reduce((sum, count, value) => sum + count * value, 0) / fights
  return { mean, variance: counts.reduce((sum, count, value) => sum + count * (value - mean) ** 2, 0) / fights }
}

const measures = ({ fights, won, someoneDown, everyoneDown, lengths }: Odds) =>
  [...[won, someoneDown, everyoneDown].map((count) => [fights - count, count]), lengths].map((counts) =>
    spread(counts, fights),
  )

const veterans = () => foursome({ class: 'warrior', level: 7, maxHp: 30, scores: { STR: 14 }, gear: ['long-chlen'] })

it.each([
  ['qol', 12, sample],
  ['mrur', 12, sample],
  ['mnor', 6, sample],
  ['serudla', 1, veterans],
])('gives %s the same odds as fights played command by command', { timeout: 120_000 }, (creature, count, table) => {
  const { state, world } = table()
    .do('place.set', { terrain: 'underworld', safe: true })
    .add(count, creature, { hp: 'typical' })
  const played = noOdds()
  while (played.fights < PLAYED) play(state, world, played)
  const simulated = simulator({ state: arenaOf(state), book: rulebook }, seededDice(5))(SIMULATED, noOdds())

  measures(simulated).forEach(({ mean, variance }, index) => {
    // Within three and a half standard errors, and one fight.
    const allowed = 3.5 * Math.sqrt(variance / PLAYED + variance / SIMULATED) + 1 / PLAYED
    expect(
      Math.abs(measures(played)[index].mean - mean),
      ['won', 'someone down', 'all down', 'length'][index],
    ).toBeLessThan(allowed)
  })
})
