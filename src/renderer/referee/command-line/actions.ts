import { capitalised, fold } from '#game/core/text'
import { PANE_IDS } from '../stores/screen'
import type { Reader } from './intent'
import { VOCABULARIES } from './vocabularies'
import { plain } from './words'

/** Everything that can be asked for by name. */
const ACTIONS = [
  ...VOCABULARIES.flatMap(({ actions }) => actions ?? []),
  ...PANE_IDS.map((pane) => plain(pane, `Go to ${capitalised(pane)}`, ({ screen }) => (screen.pane = pane))),
]

export const readAction: Reader = (text, desk) => {
  const [, word = '', rest = ''] = /^(\p{L}+)\s*(.*)$/u.exec(text) ?? []
  const typed = fold(word)
  return ACTIONS.filter((action) => typed && action.word.startsWith(typed))
    .sort((a, b) => Number(b.word === typed) - Number(a.word === typed))
    .flatMap(({ word: whole, label, read }) => {
      const reading = read(desk, rest)
      if (!reading) return []
      return {
        preview: label,
        completion: `${whole} ${rest}`,
        ...(typeof reading === 'function' ? { run: reading } : reading),
      }
    })
}
