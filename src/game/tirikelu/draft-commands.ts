import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { listed } from '../core/text'
import { idSchema } from '../core/value-schema'

import { Refusal } from '../dice/refusal'
import { scoreSchema } from '../library/tirikelu/schema'
import { STAT_NAMES, STATS, type Stat } from '../library/tirikelu/terms'
import { blankDraft, buildOf } from './build'

import { joinAsGuest } from './join'
import { MAX_PURCHASES, MAX_REROLLS } from './limits'
import { randomDraft } from './random'
import { problemsOf } from './restrictions'
import { draftSchema, purchaseSchema, scoreValueSchema, type Draft, type TirikeluGame } from './schema'
import { partsOf, rollScore, statOf } from './scores'

const command = commandsFor<TirikeluGame>()
const index = z.int().min(0)

const draftOf = ({ state }: TirikeluGame): Draft => (state.tirikelu.draft ??= blankDraft())

function purchaseAt(draft: Draft, at: number) {
  const purchase = draft.traits[at]
  if (!purchase) throw new Refusal('That trait is no longer there.')
  return purchase
}

function rollStats(game: TirikeluGame, draft: Draft, stats: Stat[]): void {
  for (const score of stats.flatMap(partsOf))
    draft.scores[score] = rollScore(game.dice, game.book.tirikelu, draft.sex, score)
  game.log?.(`Rolled: ${stats.map((stat) => `${STAT_NAMES[stat]} ${statOf(draft.scores, stat)}`).join(', ')}`)
}

export const draftCommands = {
  'tirikelu.draft': command(
    'Change the character being built',
    {
      ...draftSchema.pick({ name: true, sex: true, firstWeapon: true, skills: true }).partial().shape,
      scores: z.partialRecord(scoreSchema, scoreValueSchema).optional(),
    },
    (game, { scores, ...plain }) => {
      const draft = draftOf(game)
      const { firstWeapons } = game.book.tirikelu
      if (draft.method === 'rolled' && scores) throw new Refusal('Rolled scores change only by a paid reroll.')
      if (draft.method === 'rolled' && plain.sex && plain.sex !== draft.sex)
        throw new Refusal('Men and women roll different dice: choose before rolling.')
      if (plain.firstWeapon && !firstWeapons.includes(plain.firstWeapon))
        throw new Refusal(`The free weapon skill is one of ${listed(firstWeapons)}.`)
      Object.assign(draft, plain)
      Object.assign(draft.scores, scores)
    },
  ),

  /** Starts the attributes afresh. */
  'tirikelu.method': command('Choose how attributes are found', { method: draftSchema.shape.method }, (game, args) => {
    const draft = Object.assign(draftOf(game), args, { scores: blankDraft().scores, rerolled: [] })
    if (draft.method === 'rolled') rollStats(game, draft, STATS)
  }),

  'tirikelu.reroll': command('Pay for a reroll', { stat: z.enum(STATS) }, (game, { stat }) => {
    const draft = draftOf(game)
    if (draft.method === 'bought') throw new Refusal('Only rolled attributes can be rerolled.')
    if (draft.rerolled.includes(stat)) throw new Refusal(`${STAT_NAMES[stat]} has had its reroll, which stands.`)
    if (draft.rerolled.length >= MAX_REROLLS) throw new Refusal('Only two attributes can be rerolled.')
    draft.rerolled.push(stat)
    if (draft.method === 'rolled') rollStats(game, draft, [stat])
  }),

  'tirikelu.take': command('Take a trait', { id: idSchema }, (game, { id }) => {
    need(game.book.tirikelu.traits, id, 'trait')
    if (draftOf(game).traits.push({ id }) > MAX_PURCHASES)
      throw new Refusal(`A character can hold ${MAX_PURCHASES} purchases at most.`)
  }),

  'tirikelu.describe': command(
    'Describe a trait',
    { index, ...purchaseSchema.omit({ id: true }).shape },
    (game, { index: at, ...changes }) => {
      const purchase = Object.assign(purchaseAt(draftOf(game), at), changes)
      const { name, bequests } = need(game.book.tirikelu.traits, purchase.id, 'trait')
      if (changes.bequest !== undefined && !bequests?.[changes.bequest])
        throw new Refusal(`${name} has no such bequest.`)
    },
  ),

  'tirikelu.drop': command('Drop a trait', { index }, (game, { index: at }) => {
    const draft = draftOf(game)
    purchaseAt(draft, at)
    draft.traits.splice(at, 1)
  }),

  'tirikelu.random': command('Draw a random character', {}, (game) => {
    game.state.tirikelu.draft = randomDraft(game.quietDice, game)
  }),

  'tirikelu.discard': command('Discard the character being built', {}, ({ state }) => {
    delete state.tirikelu.draft
  }),

  /** `anyway` is the referee's leave to break the rules. */
  'tirikelu.finish': command('Finish a character', { anyway: z.boolean().optional() }, (game, { anyway }) => {
    const build = buildOf(game, draftOf(game))
    const [problem] = problemsOf(build)
    if (!build.draft.name) throw new Refusal('The character needs a name.')
    if (problem && !anyway) throw new Refusal(problem)
    joinAsGuest(game, build)
    delete game.state.tirikelu.draft
  }),
}
