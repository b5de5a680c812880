import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { removeConditions } from '../core/conditions'
import { need, setFlag } from '../core/play'
import { amountSchema, attributeSchema, idSchema, nameSchema, noteSchema, switchSchema } from '../core/value-schema'
import { giveGear } from './belongings'
import { characterOf, classOf, GUEST, type PartyGame } from './party'
import { characterSchema, scoresSchema, type Character } from './schema'
import { searchInSecret } from './search'
import { holdsSeat, joinParty, seatOnReturn, takeSeat } from './seats'

const command = commandsFor<PartyGame>()
const { level, seat, maxHp, languages, talents, specialties, portrait } = characterSchema.shape

/** `null` is none. */
function setDeity({ book }: PartyGame, character: Character, id: string | null): void {
  setFlag(character, 'warGod', !!id && !!need(book.deities, id, 'deity').war)
  if (id) character.deity = id
  else delete character.deity
}

function checkCalling({ book }: PartyGame, character: Character): void {
  if (classOf(book, character) !== GUEST) need(book.species, character.species, 'species')
}

export const characterCommands = {
  'character.add': command(
    'Add a character',
    {
      name: nameSchema,
      species: idSchema,
      class: idSchema,
      level,
      scores: scoresSchema,
      maxHp,
      seat: seat.optional(),
      deity: idSchema.optional(),
      gear: z.array(idSchema).max(50).default([]),
    },
    (game, { gear, deity, seat: wanted, ...sheet }) => {
      const character = characterSchema.parse({ ...sheet, id: game.newId(), hp: sheet.maxHp, armour: 0, seat: 1 })
      checkCalling(game, character)
      if (deity) setDeity(game, character, deity)
      for (const gearId of gear) giveGear(game, character, gearId)
      joinParty(game, character, wanted)
    },
  ),

  'character.edit': command(
    'Edit a character',
    {
      id: idSchema,
      name: nameSchema.optional(),
      species: idSchema.optional(),
      class: idSchema.optional(),
      level: level.optional(),
      scores: z.partialRecord(attributeSchema, z.int().min(0).max(30)).optional(),
      drained: z.partialRecord(attributeSchema, amountSchema).optional(),
      seat: seat.optional(),
      notes: noteSchema.optional(),
      background: noteSchema.optional(),
      events: amountSchema.optional(),
      languages: languages.unwrap().optional(),
      talents: talents.unwrap().optional(),
      specialties: specialties.unwrap().optional(),
      deity: idSchema.nullable().optional(),
      portrait: portrait.nullable().optional(),
      absent: switchSchema,
      retired: switchSchema,
      newcomer: switchSchema,
      dead: switchSchema,
      warGod: switchSchema,
      luckSpent: switchSchema,
      healedToday: switchSchema,
    },
    (game, { id, scores, drained, seat: wanted, deity, portrait, ...changes }) => {
      const character = characterOf(game.state, id)
      const hadSeat = holdsSeat(character)
      if (deity !== undefined) setDeity(game, character, deity)
      if (portrait) character.portrait = portrait
      else if (portrait === null) delete character.portrait
      if (changes.retired !== undefined) changes.absent = changes.retired
      else if (changes.absent === false) changes.retired = false
      for (const [key, value] of Object.entries(changes))
        if (typeof value === 'boolean') setFlag(character, key as 'absent', value)
        else Object.assign(character, { [key]: value })
      checkCalling(game, character)
      Object.assign(character.scores, scores)
      Object.assign(character.drained, drained)
      if (hadSeat && !holdsSeat(character)) game.log?.(`${character.name} ${character.dead ? 'is dead' : 'retires'}`)
      if (!hadSeat && holdsSeat(character)) character.seat = seatOnReturn(game.state, character)
      if (wanted) takeSeat(game.state, character, wanted, character.seat)
    },
  ),

  'character.remove': command('Remove a character', { id: idSchema }, (game, { id }) => {
    const character = characterOf(game.state, id)
    removeConditions(game.state, character, () => true)
    game.log?.(`${character.name} is removed from the campaign`)
    delete game.state.characters[id]
  }),

  'party.search': command(
    'Search in secret',
    { passive: z.boolean().default(false), traps: switchSchema },
    (game, options) => void searchInSecret(game, options),
  ),
}
