import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { removeConditions } from '../core/conditions'
import { need, removeWhere, setFlag } from '../core/play'
import { notify } from '../core/prompts'
import { listed } from '../core/text'
import {
  amountSchema,
  attributeSchema,
  dieSchema,
  idSchema,
  nameSchema,
  noteSchema,
  spendableDieSchema,
} from '../core/value-schema'
import { succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import { isUsedUp, itemFrom, putToUse, slotOf } from '../items/items'
import type { Item } from '../items/schema'
import { SUPPLIES } from '../library/terms'
import { characterOf, classOf, GUEST, standingParty, type PartyGame } from './party'
import { characterSchema, scoresSchema, type Character, type PartyState } from './schema'
import { carried, useItem, type Carried } from './supplies'
import { takeTest, testFor } from './tests'

const command = commandsFor<PartyGame>()
const { level, seat, maxHp, languages, talents, specialties, portrait } = characterSchema.shape
const itemIds = { characterId: idSchema, itemId: idSchema }
const optionalSwitch = z.boolean().optional()

export function itemOf(state: PartyState, ids: { characterId: string; itemId: string }): Carried {
  const found = carried(state, ids)
  if (!found) throw new Refusal('That item is no longer there.')
  return found
}

const holdsSeat = ({ dead, retired }: Character): boolean => !dead && !retired

const livingInSeat = (state: PartyState, wanted: number): Character | undefined =>
  Object.values(state.characters).find((each) => each.seat === wanted && holdsSeat(each))

function firstFreeSeat(state: PartyState): number {
  let free = 1
  while (livingInSeat(state, free)) free++
  if (!seat.safeParse(free).success) throw new Refusal(`All ${free - 1} seats are taken.`)
  return free
}

/** Whoever is in the seat already moves to `vacated`. */
function takeSeat(state: PartyState, character: Character, wanted: number, vacated: number): void {
  const sitting = holdsSeat(character) && livingInSeat(state, wanted)
  if (sitting) sitting.seat = vacated
  character.seat = wanted
}

export function joinParty(game: PartyGame, character: Character, wantedSeat?: number): void {
  const free = firstFreeSeat(game.state)
  takeSeat(game.state, character, wantedSeat ?? free, free)
  game.state.characters[character.id] = character
  game.log?.(`${character.name} joins the party`)
}

/** Adds an item, and puts it to use if nothing else fills its place. */
export function receive(character: Character, item: Item): void {
  const slot = slotOf(item)
  if (slot && !character.items.some((other) => other.inUse && !other.broken && slotOf(other) === slot))
    putToUse(character.items, item)
  character.items.push(item)
}

export const giveGear = (game: PartyGame, character: Character, gearId: string): void =>
  receive(character, itemFrom(need(game.book.gear, gearId, 'piece of gear'), game.newId()))

/** `null` is none. */
function setDeity({ book }: PartyGame, character: Character, id: string | null): void {
  setFlag(character, 'warGod', !!id && !!need(book.deities, id, 'deity').war)
  if (id) character.deity = id
  else delete character.deity
}

function checkCalling({ book }: PartyGame, character: Character): void {
  if (classOf(book, character) !== GUEST) need(book.species, character.species, 'species')
}

/** Returns those who pass. */
export function searchInSecret(
  game: PartyGame,
  { passive, traps }: { passive?: boolean; traps?: boolean },
): Character[] {
  const searchers = standingParty(game.state)
  if (!searchers.length) throw new Refusal('Nobody is on their feet to look.')
  const title = passive ? 'Find' : 'Search'
  const finders = searchers.filter((character) => {
    const test = testFor(game.book, character, {
      kind: 'search',
      trap: traps,
      attribute: passive ? 'PSY' : 'INT',
      reasons: [{ edge: 'disadvantage', why: title }],
    })
    const found = succeeded(takeTest(game, character, test, {}))
    game.log?.(`Secret ${title}: ${character.name} ${found ? 'passes' : 'fails'} ${test.attribute}`)
    return found
  })
  const names = listed(finders.map(({ name }) => name))
  notify(game, `Secret ${title}`, names ? `Passed: ${names}.` : 'Nobody passed.')
  return finders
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
      absent: optionalSwitch,
      retired: optionalSwitch,
      newcomer: optionalSwitch,
      dead: optionalSwitch,
      warGod: optionalSwitch,
      luckSpent: optionalSwitch,
      healedToday: optionalSwitch,
    },
    (game, { id, scores, drained, seat: wanted, deity, portrait, ...changes }) => {
      const character = characterOf(game.state, id)
      const hadSeat = holdsSeat(character)
      const seatIsTaken = !!livingInSeat(game.state, character.seat)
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
      if (!hadSeat && holdsSeat(character) && seatIsTaken) character.seat = firstFreeSeat(game.state)
      if (wanted) takeSeat(game.state, character, wanted, character.seat)
    },
  ),

  'character.remove': command('Remove a character', { id: idSchema }, (game, { id }) => {
    const character = characterOf(game.state, id)
    removeConditions(game.state, character, () => true)
    game.log?.(`${character.name} is removed from the campaign`)
    delete game.state.characters[id]
  }),

  'item.add': command(
    'Add an item',
    { characterId: idSchema, gearId: idSchema.optional(), name: nameSchema.optional() },
    (game, { characterId, gearId, name }) => {
      const character = characterOf(game.state, characterId)
      if (gearId) giveGear(game, character, gearId)
      else character.items.push({ id: game.newId(), name: name ?? 'Item', load: 1, quantity: 1 })
    },
  ),

  'item.edit': command(
    'Edit an item',
    {
      ...itemIds,
      name: nameSchema.optional(),
      quantity: z.int().min(0).max(9999).optional(),
      load: z.int().min(0).max(99).optional(),
      bonus: z.int().min(0).max(9).optional(),
      usage: z
        .object({ supply: z.enum(SUPPLIES), die: spendableDieSchema, full: dieSchema })
        .nullable()
        .optional(),
      inUse: optionalSwitch,
      broken: optionalSwitch,
    },
    (game, { characterId, itemId, bonus, usage, inUse, broken, ...plain }) => {
      const { character, item } = itemOf(game.state, { characterId, itemId })
      Object.assign(item, plain)
      if (bonus) item.bonus = bonus
      else if (bonus === 0) delete item.bonus
      if (usage) item.usage = usage
      else if (usage === null) delete item.usage
      // Restocking either figure of something used up restores the other.
      if (usage?.die && !item.quantity) item.quantity = 1
      if (plain.quantity && item.usage?.die === 0) item.usage.die = item.usage.full
      if (inUse && isUsedUp(item)) throw new Refusal(`${character.name}’s ${item.name.toLowerCase()}: none left.`)
      if (inUse) putToUse(character.items, item)
      else setFlag(item, 'inUse', inUse)
      setFlag(item, 'broken', broken)
    },
  ),

  'item.use': command('Roll a usage die', itemIds, (game, ids) => useItem(game, itemOf(game.state, ids))),

  'item.remove': command('Drop an item', itemIds, (game, ids) => {
    removeWhere(itemOf(game.state, ids).character.items, ({ id }) => id === ids.itemId)
  }),

  'party.search': command(
    'Search in secret',
    { passive: z.boolean().default(false), traps: optionalSwitch },
    (game, options) => void searchInSecret(game, options),
  ),
}
