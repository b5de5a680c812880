import { describePrompt, inOrderOfUrgency } from '#game/campaign/prompts'
import type { Answer } from '#game/core/prompt-schema'
import type { PromptView } from '#game/core/prompts'
import { fold, listed } from '#game/core/text'
import { numbersIn } from '../../ui/options'
import type { Reader } from './intent'

export interface TypedAnswer {
  answer: Answer
  /** For what follows from the answer, such as the damage of a failed defence. */
  faces?: number[]
  meaning: string
}

/** Reads `14 3`, `passed`, `2 failed`, `seats 2 4` or nothing at all, with any further dice after `=`. */
export function readAnswer(view: PromptView, typed: string): TypedAnswer | undefined {
  const [given = '', later = ''] = typed.split('=')
  const text = given.trim().toLowerCase()
  const read = (answer: Answer, meaning: string): TypedAnswer => ({ answer, meaning, faces: numbersIn(later) })

  if (!text) return read({}, view.dice ? 'roll it' : (view.choices?.[0]?.label ?? ''))
  const counting = view.choices?.find(({ label }) => label === text)
  // No die shows 0, so that can only be the button.
  if (counting && text === '0') return read({ choice: counting.id }, 'none failed')
  if (/^[\d\s,]+$/.test(text)) {
    const meaning = `rolled ${text}${counting ? ` on a die. For the button, type “${text} failed”` : ''}`
    return view.dice ? read({ numbers: numbersIn(text) }, meaning) : undefined
  }
  if (view.picks && /^(s[a-z]*[\d\s,]*|no[a-z]*)$/.test(text)) {
    const seats = numbersIn(text).map(String)
    const options = view.picks.options.filter(({ key }) => seats.includes(key))
    if (options.length < new Set(seats).size) return undefined
    return read({ picked: options.map(({ id }) => id) }, listed(options.map(({ label }) => label)) || 'nobody')
  }
  const failed = /^(\d+) ?f[a-z]*$/.exec(text)?.[1]
  const wanted = fold(text)
  const choice = failed
    ? view.choices?.find(({ id }) => id === failed)
    : (view.choices?.find(({ label }) => fold(label).startsWith(wanted)) ??
      view.choices?.find(({ label }) => fold(label).includes(wanted)))
  return choice && read({ choice: choice.id }, failed ? `${failed} failed` : choice.label)
}

/** Goes to the first prompt that it could answer. */
export const readPromptAnswer: Reader = (text, desk) => {
  const prompts = inOrderOfUrgency(desk.view.state.prompts)
  for (const prompt of prompts) {
    const view = describePrompt(desk.view, prompt)
    const read = readAnswer(view, text)
    if (!read) continue
    const run = () => desk.run('prompt.answer', { id: prompt.id, ...read.answer }, read.faces)
    return [{ preview: `${view.title}: ${read.meaning}`, run }]
  }
  return [
    {
      preview: prompts.length
        ? 'Type a prompt’s dice, or the name of one of its buttons.'
        : 'Nothing needs you just now.',
    },
  ]
}
