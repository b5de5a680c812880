import { z } from 'zod'
import { adventuresCommands } from '../adventures/commands'
import { characterCommands } from '../characters/commands'
import { itemCommands } from '../characters/item-commands'
import { fightCommands } from '../combat/fight-commands'
import { harmCommands } from '../combat/harm-commands'
import { rosterCommands } from '../combat/roster-commands'
import { commandsFor } from '../core/command-schema'
import { answerSchema } from '../core/prompt-schema'
import { houseRuleChangesSchema } from '../core/schema'
import { plural } from '../core/text'
import { idSchema, nameSchema } from '../core/value-schema'
import { creationCommands } from '../creation/commands'
import type { Dice } from '../dice/dice'
import { isNotation, MAX_DICE } from '../dice/notation'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { describeUsage, parseUsageDie, usageAfter } from '../dice/usage'
import { bandCommands } from '../encounters/band-commands'
import { encounterCommands } from '../encounters/commands'
import { generatorsCommands } from '../generators/commands'
import { journalCommands } from '../journal/commands'
import { magicCommands } from '../magic/commands'
import { tirikeluCommands } from '../tirikelu/commands'
import { workshopCommands } from '../workshop/commands'
import type { CampaignGame } from './game'
import { answerPrompt, describePrompt } from './prompts'
import { timeCommands } from './time-commands'

const command = commandsFor<CampaignGame>()

export const commands = {
  ...characterCommands,
  ...itemCommands,
  ...rosterCommands,
  ...fightCommands,
  ...harmCommands,
  ...encounterCommands,
  ...bandCommands,
  ...timeCommands,
  ...workshopCommands,
  ...journalCommands,
  ...adventuresCommands,
  ...generatorsCommands,
  ...tirikeluCommands,
  ...creationCommands,
  ...magicCommands,

  'campaign.rename': command('Rename the campaign', { name: nameSchema }, ({ state }, { name }) => {
    state.name = name
  }),

  'campaign.houseRules': command('Change a house rule', { rules: houseRuleChangesSchema }, ({ state }, { rules }) => {
    Object.assign(state.houseRules, rules)
  }),

  'dice.roll': command('Roll dice', { notation: z.string().max(100) }, (game, { notation }) => {
    const die = parseUsageDie(notation)
    game.log?.(
      die ? `Ud${die}: ${describeUsage(usageAfter(die, game.dice(die)))}` : `${notation}: ${roll(game.dice, notation)}`,
    )
  }),

  'log.note': command('Write in the log', { text: z.string().trim().min(1).max(2000) }, (game, { text }) =>
    game.log?.(text),
  ),

  'prompt.answer': command('Answer a prompt', { id: idSchema, ...answerSchema.shape }, (game, { id, ...answer }) => {
    const prompt = game.state.prompts.find((each) => each.id === id)
    if (!prompt) throw new Refusal('That has been settled already.')
    const { title, choices, picks, dice } = describePrompt(game, prompt)
    const offered =
      (answer.choice === undefined || choices?.some((choice) => choice.id === answer.choice)) &&
      (!answer.picked || picks) &&
      (!answer.numbers || (dice && answer.numbers.length))
    if (!offered) throw new Refusal('That is not one of the answers on offer.')
    let taken = 0
    const counting: Dice = (sides, byHand) => (byHand !== undefined && taken++, game.dice(sides, byHand))
    answerPrompt({ ...game, dice: counting }, prompt, answer)
    // Spare dice usually mean that they were meant for another prompt.
    const most = Math.max(taken, dice?.split(' ').filter(isNotation).length ?? 0)
    if (taken && most < (answer.numbers?.length ?? 0))
      throw new Refusal(`“${title}” takes only ${plural(most, 'die', 'dice')}.`)
  }),

  'prompt.dismiss': command('Dismiss a prompt', { id: idSchema }, ({ state }, { id }) => {
    state.prompts = state.prompts.filter((prompt) => prompt.id !== id)
  }),
}

export type CommandName = keyof typeof commands
export type CommandArgs<Name extends CommandName> = z.input<(typeof commands)[Name]['args']>

/** `faces` are dice rolled by hand, which stand in, in order, for the first that the action throws. */
export type CommandCall = {
  [Name in CommandName]: { name: Name; args: CommandArgs<Name>; faces?: number[] }
}[CommandName]

export const callSchema = z.object({
  name: z.string(),
  args: z.unknown().optional(),
  faces: z.array(z.int()).max(MAX_DICE).optional(),
})
