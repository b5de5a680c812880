import { z } from 'zod'
import { characterOf, party } from '../characters/party'
import type { Character } from '../characters/schema'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { removeWhere } from '../core/play'
import { notify } from '../core/prompts'
import { listed, plural } from '../core/text'
import { attributeSchema, idSchema, nameSchema, spendableDieSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { describeUsage, stepDie, usageAfter } from '../dice/usage'
import { earnsLevels, eventsNeeded, gainLevel, isDueALevel } from './advancement'
import { builderCommands } from './builder-commands'
import { followerCommands } from './follower-commands'
import type { CreationGame } from './game'
import { itemCommands } from './item-commands'
import { purseCommands } from './purse-commands'
import { shopCommands } from './shop-commands'

const WHERE_TO_LEVEL = 'On the Party pane.'

const command = commandsFor<CreationGame>()

function standingOf({ name, clan }: Character): NonNullable<Character['clan']> {
  if (!clan) throw new Refusal(`${name} has no clan.`)
  return clan
}

export const creationCommands = {
  ...builderCommands,
  ...purseCommands,
  ...shopCommands,
  ...itemCommands,
  ...followerCommands,

  /** Without `ids`, to everyone present. */
  'party.award': command(
    'Award an event',
    {
      ids: z.array(idSchema).max(99).optional(),
      events: z.int().min(1).max(20).default(1),
      reason: nameSchema.optional(),
    },
    (game, { ids, events, reason }) => {
      const { state, book } = game
      const earners = (ids ? [...new Set(ids)].map((id) => characterOf(state, id)) : party(state)).filter(earnsLevels)
      if (!earners.length) throw new Refusal('Nobody here earns levels.')
      for (const character of earners) character.events += events
      const tallies = earners.map((each) => `${each.name} ${each.events}/${eventsNeeded(book, each)}`)
      game.log?.(`${plural(events, 'event')} survived${reason ? ` (${reason})` : ''}: ${tallies.join(', ')}`)
      const due = earners.filter((each) => isDueALevel(book, each)).map(({ name }) => name)
      if (due.length) notify(game, `${listed(due)} can level up`, WHERE_TO_LEVEL)
    },
  ),

  'character.levelUp': command(
    'Gain a level',
    {
      id: idSchema,
      favoured: attributeSchema.optional(),
      raised: z.array(attributeSchema).max(6).optional(),
      hp: z.int().optional(),
      specialty: nameSchema.optional(),
      /** Picks new spells at random too. */
      automatic: z.boolean().default(false),
    },
    (game, { id, automatic, ...choices }) => {
      const character = characterOf(game.state, id)
      const { maxHp, specialties } = character
      const known = specialties.length
      const gains = [
        ...gainLevel(game, character, choices).map((attribute) => `${attribute} ${character.scores[attribute]}`),
        `HP ${maxHp} → ${character.maxHp}`,
        ...specialties.slice(known),
      ]
      game.log?.(`${character.name} reaches level ${character.level}: ${gains.join(', ')}`)
      if (!party(game.state).some((each) => isDueALevel(game.book, each)))
        removeWhere(game.state.prompts, (prompt) => prompt.kind === 'notice' && prompt.detail === WHERE_TO_LEVEL)
      game.emit({ kind: 'level-gained', characterId: id, automatic })
    },
  ),

  /** Without `clanId`, makes the character a foreigner. */
  'clan.set': command(
    'Change a clan',
    { id: idSchema, clanId: idSchema.optional(), die: spendableDieSchema.optional() },
    ({ state, book }, { id, clanId, die }) => {
      const character = characterOf(state, id)
      if (clanId)
        character.clan = { id: clanId, die: need(book.clans, clanId, 'clan').die, ...(die !== undefined && { die }) }
      else delete character.clan
    },
  ),

  'clan.ask': command('Ask the clan for help', { id: idSchema }, (game, { id }) => {
    const character = characterOf(game.state, id)
    const clan = standingOf(character)
    const before = clan.die
    if (!before) throw new Refusal(`${character.name}’s clan will do no more until it is done a favour.`)
    clan.die = usageAfter(before, game.dice(before))
    const change = clan.die === before ? `still Ud${before}` : `Ud${before} → ${describeUsage(clan.die)}`
    game.log?.(`${character.name}’s clan helps: ${change}`)
  }),

  'clan.favour': command('Do the clan a favour', { id: idSchema }, (game, { id }) => {
    const character = characterOf(game.state, id)
    const clan = standingOf(character)
    if (clan.die >= need(game.book.clans, clan.id, 'clan').die)
      throw new Refusal(`${character.name}’s Clan Die is as large as this clan’s can be.`)
    clan.die = stepDie(clan.die, 1)
    game.log?.(`${character.name} does the clan a favour: Ud${clan.die}`)
  }),
}
