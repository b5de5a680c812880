import type { Play } from './play'
import type { Answer, Prompt } from './prompt-schema'

export interface Choice {
  id: string
  label: string
}

/** A prompt as the referee reads it, worked out afresh from the campaign. */
export interface PromptView {
  title: string
  detail?: string
  choices?: Choice[]
  /** Any number of these can be ticked, and `confirm` sends them. */
  picks?: { options: (Choice & { key: string })[]; confirm: string }
  /** Names the dice, where they can be rolled or typed. */
  dice?: string
}

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>

export interface PromptRules<View, Game, Kind extends Prompt['kind']> {
  /** A prompt that no longer stands withdraws, and is never described or answered. */
  stands?(view: View, prompt: PromptOf<Kind>): unknown
  describe(view: View, prompt: PromptOf<Kind>): PromptView
  answer?(game: Game, prompt: PromptOf<Kind>, answer: Answer): void
}

export type PromptTable<View, Game, Kinds extends Prompt['kind']> = { [Kind in Kinds]: PromptRules<View, Game, Kind> }

type Unsaved<Each> = Each extends unknown ? Omit<Each, 'id'> : never

export function raise(play: Play, prompt: Unsaved<Prompt>): void {
  const raised = prompt as Prompt
  raised.id = play.newId()
  play.state.prompts.push(raised)
}

export function notify(play: Play, title: string, detail = '', fightId?: string): void {
  raise(play, { kind: 'notice', title, detail, ...(fightId && { fightId }) })
}

export const choices = (labels: Record<string, string | false | undefined>): Choice[] =>
  Object.entries(labels).flatMap(([id, label]) => (label ? { id, label } : []))

/** Says a thing once, however many times it happens before the referee reads it. */
export function notifyOnce(play: Play, title: string, detail = ''): void {
  const said = play.state.prompts.some(
    (each) => each.kind === 'notice' && each.title === title && each.detail === detail,
  )
  if (!said) notify(play, title, detail)
}
