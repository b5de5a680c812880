import { z } from 'zod'
import { itemOf } from '../characters/belongings'
import { characterOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { settleContest, type Contest } from '../combat/contests'
import { commandsFor } from '../core/command-schema'
import { castingSchema, reasonsSchema } from '../core/effect-schema'
import { removeWhere, setFlag } from '../core/play'
import { raise } from '../core/prompts'
import { MAX_COMBATANTS } from '../core/terms'
import { attributeSchema, idSchema, nameSchema, switchSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { hdSchema } from '../library/creature-schema'
import { ITEM_KINDS, looksOf } from '../library/magic/entries'
import { interventionFor, renew, useAbility, usesOf, type Usable } from './abilities'
import { cast } from './casting'
import { entryOf, recharge, useDevice } from './devices'
import { learn, openSpellbook, pickAtRandom } from './learning'
import { memorise } from './memory'
import { handOverMetal } from './metal'
import { beginScroll, giveScroll } from './scrolls'
import type { MagicGame } from './spellbook'
import { drawMagicItem, giveMagicItem } from './treasure'

const command = commandsFor<MagicGame>()
const targets = z.array(idSchema).max(MAX_COMBATANTS).default([])
const characterId = idSchema
const spellIds = { characterId, spellId: idSchema }
const itemIds = { characterId, itemId: idSchema }

function useOf({ book }: MagicGame, character: Character, name: string): Usable {
  const use = usesOf(book, character).find((each) => each.name === name)
  if (!use) throw new Refusal(`${character.name} has no such ability.`)
  return use
}

export const magicCommands = {
  'spell.cast': command(
    'Cast a spell',
    { ...castingSchema.shape, source: castingSchema.shape.source.optional(), targets },
    cast,
  ),

  'spell.learn': command('Learn a spell', spellIds, (game, args) =>
    learn(game, characterOf(game.state, args.characterId), game.library.spell(args.spellId)),
  ),

  'spell.pickAtRandom': command('Pick spells at random', { characterId }, (game, args) =>
    pickAtRandom(game, characterOf(game.state, args.characterId)),
  ),

  /** From the mind alone, or from the book as well. */
  'spell.forget': command('Forget a spell', { ...spellIds, fromBook: switchSchema }, (game, args) => {
    const { known, prepared, lost } = openSpellbook(game, characterOf(game.state, args.characterId))
    for (const list of [prepared, lost, ...(args.fromBook ? [known] : [])])
      removeWhere(list, (id) => id === args.spellId)
  }),

  'spell.memorise': command('Memorise a spell', spellIds, (game, args) =>
    memorise(game, characterOf(game.state, args.characterId), game.library.spell(args.spellId)),
  ),

  'scroll.write': command('Write a scroll', { ...spellIds, supplied: switchSchema }, (game, args) =>
    beginScroll(game, characterOf(game.state, args.characterId), game.library.spell(args.spellId), args.supplied),
  ),

  'scroll.give': command('Give a scroll', spellIds, (game, args) =>
    giveScroll(game, characterOf(game.state, args.characterId), game.library.spell(args.spellId)),
  ),

  'magic.handOverMetal': command('Hand over metal', { characterId, toId: idSchema }, (game, args) =>
    handOverMetal(game, characterOf(game.state, args.characterId), characterOf(game.state, args.toId)),
  ),

  'magic.giveItem': command(
    'Give a magic item',
    {
      characterId,
      /** One drawn at random, of `kind` if that is given, if absent. */
      id: idSchema.optional(),
      kind: z.enum(ITEM_KINDS).optional(),
      identified: switchSchema,
      /** From a clan or temple, so its charges are rolled at Disadvantage. */
      gift: switchSchema,
    },
    (game, { characterId: ownerId, id, kind, ...how }) =>
      giveMagicItem(
        game,
        characterOf(game.state, ownerId),
        id ? game.library.magicItem(id) : drawMagicItem(game, kind),
        how,
      ),
  ),

  'magic.useItem': command('Use a magic item', { ...itemIds, mode: nameSchema.optional(), targets }, (game, args) =>
    useDevice(game, itemOf(game.state, args), args.mode, args.targets),
  ),

  'magic.identify': command('Identify an item', { ...itemIds, identified: z.boolean() }, (game, args) => {
    const { item } = itemOf(game.state, args)
    const entry = entryOf(game, item)
    if (args.identified) game.log?.(`${item.name} is identified: ${entry.name}`)
    item.name = args.identified ? entry.name : looksOf(entry)
    if (item.magic) setFlag(item.magic, 'identified', args.identified)
  }),

  'magic.recharge': command('Recharge an item', itemIds, (game, args) => recharge(game, itemOf(game.state, args).item)),

  'magic.setFound': command('Change the treasure list', { id: idSchema, found: z.boolean() }, (game, { id, found }) => {
    const { foundArtifacts } = game.state
    removeWhere(foundArtifacts, (each) => each === id)
    if (found) foundArtifacts.push(game.library.magicItem(id).id)
  }),

  'magic.pray': command('Call on a god', { characterId }, (game, args) => {
    const character = characterOf(game.state, args.characterId)
    game.log?.(`${character.name} calls on ${game.book.deities[character.deity ?? '']?.name ?? 'the gods'}`)
    raise(game, { kind: 'test', ...interventionFor(game.book, character) })
  }),

  'ability.use': command(
    'Use an ability',
    { characterId, name: nameSchema, targetId: idSchema.optional() },
    (game, args) => {
      const character = characterOf(game.state, args.characterId)
      useAbility(game, character, useOf(game, character, args.name), args.targetId)
    },
  ),

  'ability.renew': command('Give back an ability', { characterId, name: nameSchema }, (game, args) => {
    const character = characterOf(game.state, args.characterId)
    renew(game.state, character, useOf(game, character, args.name))
  }),

  'character.test': command(
    'Test an attribute',
    {
      characterId,
      attribute: attributeSchema,
      reasons: reasonsSchema.default([]),
      hd: hdSchema.optional(),
      /** Rolls at once, with no prompt. */
      now: switchSchema,
    },
    (game, { attribute, reasons, hd, now, ...args }) => {
      const contest: Contest = {
        characterId: characterOf(game.state, args.characterId).id,
        test: { kind: 'test', attribute },
        targetIds: [],
        cause: { name: 'a test', ...(hd && { hd }) },
        reasons,
      }
      if (now) settleContest(game, contest, {})
      else raise(game, { kind: 'test', ...contest })
    },
  ),
}
