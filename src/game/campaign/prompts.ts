import { lightPrompts } from '../characters/light'
import { restPrompts } from '../characters/rest'
import { supplyPrompts } from '../characters/supplies'
import { risingPrompts } from '../combat/aftermath'
import { breakagePrompts } from '../combat/breakage'
import { contestPrompts } from '../combat/contests'
import { defencePrompts } from '../combat/defence'
import { moralePrompts } from '../combat/morale'
import { openingPrompts } from '../combat/opening'
import { fatePrompts } from '../combat/out-of-action'
import { controlPrompts } from '../combat/powers'
import { savePrompts } from '../combat/saves'
import { removeWhere } from '../core/play'
import type { Answer, Prompt } from '../core/prompt-schema'
import type { PromptRules, PromptTable, PromptView } from '../core/prompts'
import { encounterPrompts } from '../encounters/meeting'
import { metalPrompts } from '../magic/casting'
import { memoryPrompts } from '../magic/memory'
import { scrollPrompts } from '../magic/scrolls'
import { clockPrompts } from './clock'
import type { CampaignGame, CampaignView } from './game'

const table: PromptTable<CampaignView, CampaignGame, Prompt['kind']> = {
  ...supplyPrompts,
  ...lightPrompts,
  ...restPrompts,
  ...openingPrompts,
  ...defencePrompts,
  ...savePrompts,
  ...controlPrompts,
  ...breakagePrompts,
  ...moralePrompts,
  ...fatePrompts,
  ...risingPrompts,
  ...encounterPrompts,
  ...contestPrompts,
  ...metalPrompts,
  ...memoryPrompts,
  ...scrollPrompts,
  ...clockPrompts,
}

const rulesOf = ({ kind }: Prompt) => table[kind] as PromptRules<CampaignView, CampaignGame, Prompt['kind']>

export function promptStands(view: CampaignView, prompt: Prompt): boolean {
  const { stands } = rulesOf(prompt)
  return !stands || !!stands(view, prompt)
}

export const describePrompt = (view: CampaignView, prompt: Prompt): PromptView => rulesOf(prompt).describe(view, prompt)

export function answerPrompt(game: CampaignGame, prompt: Prompt, answer: Answer): void {
  const { prompts } = game.state
  if (prompts.at(-1) === prompt) prompts.pop()
  else prompts.splice(prompts.indexOf(prompt), 1)
  if (promptStands(game, prompt)) rulesOf(prompt).answer?.(game, prompt, answer)
}

export const withdrawStalePrompts = (view: CampaignView): void =>
  removeWhere(view.state.prompts, (prompt) => !promptStands(view, prompt))

/** What has just happened to someone comes before what is still to be rolled; asides and "carry on" come last. */
const URGENCY: Partial<Record<Prompt['kind'], number>> = {
  reprieve: -3,
  metal: -3,
  test: -2,
  save: -2,
  parry: -2,
  flight: -1,
  morale: -1,
  rout: -1,
  cost: 1,
  control: 1,
  notice: 1,
  interrupted: 2,
}

export const inOrderOfUrgency = (prompts: Prompt[]): Prompt[] =>
  prompts.toSorted((a, b) => (URGENCY[a.kind] ?? 0) - (URGENCY[b.kind] ?? 0))
