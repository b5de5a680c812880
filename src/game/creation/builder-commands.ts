import { z } from 'zod'
import { joinParty } from '../characters/seats'
import { commandsFor } from '../core/command-schema'
import { need, setFlag } from '../core/play'
import { fold, listed } from '../core/text'
import { minutesIn } from '../core/time'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { itemFrom } from '../items/items'
import type { Book } from '../library/schema'
import { callingOf, choose, sheetOf } from './draft'
import type { CreationGame } from './game'
import { canBeCompleted, idsOf } from './legality'
import { gearOnOffer, outfit, packsOf, takesBoth } from './outfit'
import { awaitedBy, missingParts, problemsOf } from './progress'
import { rollPart, rollTheRest } from './rolls'
import { choicesSchema, startSchema, type Choices, type Draft } from './schema'
import { LIMITED, MONTHS_TO_LEARN, PART_NAMES, PARTS, STARTS, type Limited } from './terms'

const command = commandsFor<CreationGame>()

function draftOf({ state }: CreationGame): Draft {
  state.draft ??= {}
  return state.draft
}

function checkIds(book: Book, kind: Limited, ids: (string | undefined)[]): void {
  const unknown = ids.find((id) => id && !idsOf(book, kind).includes(id))
  if (unknown) throw new Refusal(`There is no ${kind} “${unknown}”.`)
}

function checkChoices(book: Book, choices: Choices): void {
  for (const kind of LIMITED) checkIds(book, kind, [choices[kind]])
  for (const id of [choices.native, ...(choices.languages ?? [])]) if (id) need(book.languages, id, 'language')
}

/** A legion that is only mostly of one faith restricts nobody, and nor does one of the referee's own. */
function devotionOf({ library, book }: CreationGame, legion = ''): string[] {
  const entry = library.articles().find(({ kind, name }) => kind === 'legion' && fold(name) === fold(legion))
  const devotion = entry?.facts.find(([label]) => label === 'Devotion')?.[1] ?? ''
  if (devotion.startsWith('Mostly')) return []
  return Object.values(book.deities).flatMap(({ id, name }) => (devotion.includes(name) ? id : []))
}

function finish(game: CreationGame, draft: Draft, automatic: boolean): void {
  const character = sheetOf(game, draft, game.newId())
  joinParty(game, character)
  game.emit({ kind: 'character-made', characterId: character.id, automatic })
}

export const builderCommands = {
  'draft.choose': command(
    'Choose for a new character',
    { ...choicesSchema.shape, clear: z.array(choicesSchema.keyof()).default([]) },
    (game, { clear, ...choices }) => {
      const draft = draftOf(game)
      checkChoices(game.book, choices)
      choose(game.book, draft, choices)
      for (const key of clear) delete draft[key]
      if (choices.talent && !callingOf(game.book, draft)?.talents.some(({ id }) => id === choices.talent))
        throw new Refusal('This class has no such pick.')
    },
  ),

  'draft.roll': command(
    'Roll for a new character',
    { part: z.enum(PARTS), wholeTable: z.boolean().optional(), nameList: idSchema.optional() },
    (game, { part, ...options }) => {
      rollPart(game, draftOf(game), part, options)
      game.log?.(`New character: ${PART_NAMES[part]}`)
    },
  ),

  'draft.rollRest': command('Roll the rest of a new character', {}, (game) => rollTheRest(game, draftOf(game))),

  'draft.outfit': command(
    'Equip a new character',
    { kit: idSchema.optional(), pack: idSchema.optional() },
    (game, { kit, pack }) => {
      const draft = draftOf(game)
      const awaited = awaitedBy(game, draft, 'gear')
      if (awaited) throw new Refusal(`Settle the ${PART_NAMES[awaited]} first.`)
      if (kit && !callingOf(game.book, draft)?.kits.some(({ id }) => id === kit))
        throw new Refusal('There is no such kit.')
      if (pack && !packsOf(game.book).some(({ id }) => id === pack)) throw new Refusal('There is no such pack.')
      if (kit) draft.kit = kit
      if (pack) draft.pack = pack
      if (!takesBoth(game) && (kit ?? pack)) delete draft[kit ? 'pack' : 'kit']
      outfit(game, draft)
    },
  ),

  'draft.item': command(
    'Change a starting item',
    { itemId: idSchema, gearId: idSchema.optional(), left: z.boolean().optional() },
    (game, { itemId, gearId, left }) => {
      const line = game.state.draft?.gear?.find(({ item }) => item.id === itemId)
      if (!line) throw new Refusal('That item is no longer there.')
      setFlag(line, 'left', left)
      if (!gearId) return
      const gear = line.choice && gearOnOffer(game.book, line.choice).find(({ id }) => id === gearId)
      if (!gear) throw new Refusal('That is not one of the things on offer.')
      line.item = itemFrom(gear, itemId)
    },
  ),

  'draft.finish': command('Add the new character', { override: z.boolean().default(false) }, (game, { override }) => {
    const draft = draftOf(game)
    const missing = missingParts(game, draft).map((part) => PART_NAMES[part])
    if (missing.length) throw new Refusal(`Still to settle: ${listed(missing)}.`)
    const problems = problemsOf(game, draft).map(({ text }) => text)
    if (problems.length && !override) throw new Refusal(problems.join(' '))
    finish(game, draft, false)
    if (problems.length) game.log?.(`Allowed by the referee: ${problems.join(' ')}`)
    delete game.state.draft
  }),

  'draft.discard': command('Start a new character afresh', {}, ({ state }) => void delete state.draft),

  'character.random': command(
    'Roll a whole character',
    choicesSchema.pick({ species: true, class: true }).shape,
    (game, wanted) => {
      const draft: Draft = {}
      checkChoices(game.book, wanted)
      choose(game.book, draft, wanted)
      if (!canBeCompleted(game, draft))
        throw new Refusal('No such character is legal under the rules, the starting point and the limits in Settings.')
      rollTheRest(game, draft)
      finish(game, draft, true)
    },
  ),

  /** Choosing the boat starts the months of language trouble from now. */
  'start.set': command(
    'Change the starting point',
    { ...startSchema.pick({ clan: true, deity: true, legion: true }).shape, kind: z.enum(STARTS) },
    (game, start) => {
      const { state } = game
      checkChoices(game.book, start)
      delete state.timers[state.start.timerId ?? '']
      const devotion = devotionOf(game, start.legion)
      state.start = { ...start, ...(devotion.length && { devotion }) }
      if (start.kind !== 'boat') return
      const id = (state.start.timerId = game.newId())
      const dueAt = state.clock + MONTHS_TO_LEARN * minutesIn('month', state.houseRules)
      state.timers[id] = { id, label: 'The newcomers have learned Tsolyáni', dueAt, event: { kind: 'reminder' } }
    },
  ),

  'start.bar': command(
    'Limit new characters',
    { kind: z.enum(LIMITED), ids: z.array(idSchema).max(100) },
    ({ state, book }, { kind, ids }) => {
      checkIds(book, kind, ids)
      state.barred[kind] = ids
    },
  ),
}
