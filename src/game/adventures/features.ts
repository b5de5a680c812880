import { hitDieOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { heal } from '../combat/damage'
import { dayOf, describeSpan, TURN } from '../core/time'
import { startTimer } from '../core/timers'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import type { Area, Feature } from './area-schema'
import { visiting, type AdventureGame } from './areas'

export function useFeature(game: AdventureGame, area: Area, feature: Feature, character?: Character): void {
  const { state, dice } = game
  const visit = visiting(state, area)
  const minutesFor = (turns: string): number => Math.max(1, roll(dice, turns)) * TURN
  game.log?.(`Area ${area.key}: ${feature.name}`)
  visit.marks[feature.id] = 'used'
  if (feature.heals) {
    if (!character) throw new Refusal('Choose who is healed.')
    if (visit.healedOn[character.id] === dayOf(state.clock))
      throw new Refusal(`${character.name} has been healed here already today.`)
    visit.healedOn[character.id] = dayOf(state.clock)
    heal(game, character, dice(hitDieOf(game.book, character)))
  }
  if (feature.timer) {
    const minutes = minutesFor(feature.timerTurns)
    const id = game.newId()
    const label = `${feature.timer} (area ${area.key})`
    startTimer({ ...game, newId: () => id }, minutes, { label, event: { kind: 'reminder' } })
    visit.timerIds = [...visit.timerIds.filter((each) => state.timers[each]), id]
    game.log?.(`Timer: ${label}, in ${describeSpan(minutes)}`)
  }
  if (feature.turns) game.emit({ kind: 'time-passes', minutes: minutesFor(feature.turns), activity: 'wait' })
}
