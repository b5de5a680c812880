import { checkHeadcount } from '../combat/roster'
import { Refusal } from '../dice/refusal'
import { dealBand, dealMet, rollCardReaction, startingDistance, titleOf, typedPart } from '../encounters/card'
import { putOnTable } from '../encounters/meeting'
import type { Band } from '../encounters/schema'
import { byId } from './generator'
import { generatorOf, inWords } from './registry'
import type { GeneratorsGame } from './results'
import type { Generated } from './schema'

function bandsOf(game: GeneratorsGame, { sourceId, parts }: Generated): Band[] {
  const person = generatorOf(game.library, sourceId).person?.(byId(parts), game)
  if (person) return [dealBand(game, { creature: typedPart(person) })]
  const met = parts.flatMap(({ creatures = [] }) => creatures)
  if (!met.length) throw new Refusal('This result names no creatures.')
  checkHeadcount(met.reduce((sum, { count = 1 }) => sum + count, 0))
  return met.map((each) => dealMet(game, { ...each }))
}

const noteOn = ({ library }: GeneratorsGame, { sourceId, parts }: Generated): string =>
  inWords(generatorOf(library, sourceId), parts).slice(0, 10_000)

export function makeEncounter(game: GeneratorsGame, result: Generated): void {
  const card = {
    id: game.newId(),
    bands: bandsOf(game, result),
    distance: startingDistance(game.state.place.terrain === 'underworld'),
    reaction: rollCardReaction(game),
    note: noteOn(game, result),
  }
  putOnTable(game.state, card)
  game.log?.(`Encounter: ${titleOf(card)}`)
}

/** They travel with the party as followers. The first has the result's name, if it gives one. */
export function makeAllies(game: GeneratorsGame, result: Generated): void {
  const allies = bandsOf(game, result).flatMap(({ creature: { value: creature }, hd, members }) =>
    members.value.map(({ hp }, index) => ({
      id: game.newId(),
      name: members.value.length > 1 ? `${creature.name.slice(0, 110)} ${index + 1}` : creature.name,
      ...(game.library.hasCreature(creature.id) && { creatureId: creature.id }),
      hd: hd.value,
      hp,
      maxHp: hp,
      notes: '',
    })),
  )
  const [leader] = allies
  if (!leader) return
  leader.name = byId(result.parts).name?.text ?? leader.name
  leader.notes = noteOn(game, result)
  for (const ally of allies) game.state.followers[ally.id] = ally
  game.log?.(`With the party now: ${leader.name}${allies.length > 1 ? ` and ${allies.length - 1} more` : ''}`)
}
