import { z } from 'zod'
import { characterOf } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { need, removeWhere, setFlag } from '../core/play'
import { notify } from '../core/prompts'
import { idSchema, nameSchema, noteSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { scoreSchema } from '../library/tirikelu/schema'
import { rollChance } from './calendar'
import { addFavour, isGiftOf } from './favours'
import { scoreValueSchema, sheetSchema, skillsSchema, type Sheet, type TirikeluGame } from './schema'

const command = commandsFor<TirikeluGame>()
const id = idSchema
const traitId = idSchema

const guestOf = ({ state }: TirikeluGame, characterId: string) => ({
  character: characterOf(state, characterId),
  sheet: need(state.tirikelu.sheets, characterId, 'sheet'),
})

function heldBy(sheet: Sheet, wanted: string) {
  const held = sheet.traits.find((each) => each.id === wanted)
  if (!held) throw new Refusal('The character has no such trait.')
  return held
}

export const sheetCommands = {
  'tirikelu.edit': command(
    'Edit a sheet',
    {
      id,
      scores: z.partialRecord(scoreSchema, scoreValueSchema).optional(),
      status: sheetSchema.shape.status.nullable(),
      skills: skillsSchema.optional(),
      equipment: noteSchema.optional(),
    },
    (game, { id, scores, status, ...plain }) => {
      const { sheet } = guestOf(game, id)
      Object.assign(sheet, plain, status && { status })
      Object.assign(sheet.scores, scores)
      if (status === null) delete sheet.status
    },
  ),

  /** An ended trait, such as a patronage lost, brings no more chances or favours. */
  'tirikelu.trait': command(
    'Change a trait',
    { id, traitId, detail: z.string().trim().max(120).optional(), ended: z.boolean().optional() },
    (game, { id, traitId, detail, ended }) => {
      const { sheet } = guestOf(game, id)
      const held = heldBy(sheet, traitId)
      held.detail = detail ?? held.detail
      setFlag(held, 'ended', ended)
      if (ended) removeWhere(sheet.favours, (favour) => isGiftOf(favour, traitId))
    },
  ),

  /** Out of its season, as for a seizure under stress. */
  'tirikelu.chance': command(
    'Roll a trait’s chance',
    { id, traitId, percent: z.int().min(1).max(100) },
    (game, { id, traitId, percent }) => {
      const guest = guestOf(game, id)
      const { name, chance } = need(game.book.tirikelu.traits, heldBy(guest.sheet, traitId).id, 'trait')
      if (!chance) throw new Refusal(`${name} has no chance to roll.`)
      if (!rollChance(game, game.dice, { ...guest, traitId }, { ...chance, percent }))
        game.log?.(`${guest.character.name}, ${name} at ${percent}%: nothing comes of it`)
    },
  ),

  'favour.add': command(
    'Add a favour',
    { id, name: nameSchema, owed: z.boolean().optional() },
    (game, { id, name, owed }) => {
      const { character, sheet } = guestOf(game, id)
      addFavour(game, sheet, { name, ...(owed && { owed }) })
      game.log?.(`${character.name} ${owed ? 'owes' : 'is owed'}: ${name}`)
    },
  ),

  'favour.spend': command('Spend a favour', { id, favourId: idSchema }, (game, { id, favourId }) => {
    const { character, sheet } = guestOf(game, id)
    const favour = sheet.favours.find((each) => each.id === favourId)
    if (!favour) throw new Refusal('That favour is spent already.')
    removeWhere(sheet.favours, (each) => each.id === favourId)
    const trait = game.book.tirikelu.traits[favour.traitId ?? '']
    const percent = trait?.favour?.percent
    if (!percent) return game.log?.(`${character.name} ${favour.owed ? 'has repaid' : 'spends'}: ${favour.name}`)
    heldBy(sheet, trait.id).ended = true
    const outcome = `${character.name}’s request is ${game.dice(100) <= percent ? 'granted' : 'refused'}`
    game.log?.(`${outcome}, and ${trait.name} ends`)
    notify(game, outcome, `${trait.name} ends either way.`)
  }),
}
