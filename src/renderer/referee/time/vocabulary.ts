import { party } from '#game/characters/party'
import { previewRest, type Rest } from '#game/characters/rest'
import { HARM_SAVES, harmSave } from '#game/characters/saves'
import { ATTRIBUTES, TERRAINS } from '#game/core/terms'
import { DAY, describeSpan, minutesIn, TIME_UNITS, TURN } from '#game/core/time'
import { isNotation } from '#game/dice/notation'
import { numbersIn } from '../../ui/options'
import type { Action, Desk, Vocabulary } from '../command-line/intent'
import { wordsOf } from '../command-line/targets'
import { plain, starting } from '../command-line/words'

/** `3 hours`, `2h`, `a week`. */
function readSpan({ view }: Desk, text: string): number | undefined {
  const [, count = '1', word = ''] = /^(?:(\d+)\s*|an? )?([a-z]+?)s?$/i.exec(text.trim()) ?? []
  if (word === 'year') return Number(count) * 365 * DAY
  const unit = /^min/.test(word) ? 'Round' : starting(TIME_UNITS, word)
  return unit && Number(count) * minutesIn(unit, view.state.houseRules)
}

const passing = (desk: Desk, minutes: number | undefined, travelling = false) =>
  !!minutes && {
    preview: `${travelling ? 'Travel for' : 'Pass'} ${describeSpan(minutes)}`,
    run: () => desk.run('time.pass', { minutes, travelling }),
  }

const resting =
  (length: Rest): Action['read'] =>
  ({ view, run }, rest) => {
    const returns = party(view.state).flatMap((each) => {
      const list = previewRest(view, each, length)
      return list.length ? `${each.name}: ${list.join(', ')}` : []
    })
    const safe = starting(['safe'], rest) ? true : undefined
    const title = `${length === 'rest' ? 'Rest for an hour' : 'Sleep for the night'}${safe ? ', in safety' : ''}`
    return (
      (!rest || safe) && { preview: [title, ...returns].join(' · '), run: () => run('time.rest', { length, safe }) }
    )
  }

export const timeVocabulary: Vocabulary = {
  title: 'Time and travel',
  actions: [
    {
      word: 'turn',
      label: 'Pass a Turn',
      usage: ['turn'],
      read: (desk, rest) => /^\d*$/.test(rest) && passing(desk, TURN * Number(rest || 1)),
    },
    {
      word: 'wait',
      label: 'Pass time',
      usage: ['wait 3 hours'],
      read: (desk, rest) => passing(desk, readSpan(desk, rest)) || { preview: 'Wait how long? As in “wait 3 hours”' },
    },
    {
      word: 'travel',
      label: 'Travel half a day, or longer',
      usage: ['travel', 'travel 2 days'],
      read: (desk, rest) =>
        passing(desk, rest ? readSpan(desk, /^\d+$/.test(rest) ? `${rest} days` : rest) : DAY / 2, true),
    },
    { word: 'rest', label: 'Rest for an hour', usage: ['rest', 'rest safe'], read: resting('rest') },
    { word: 'sleep', label: 'Sleep for the night', usage: ['sleep'], read: resting('sleep') },
    {
      word: 'timer',
      label: 'Start a timer',
      usage: ['timer 2 hours Bell'],
      read(desk, rest) {
        const [, span = '', label] = /^(\d+\s*[a-z]+)\s+(.+)$/i.exec(rest) ?? []
        const minutes = readSpan(desk, span)
        if (!minutes || !label) return () => (desk.screen.menu = 'timer')
        return {
          preview: `In ${describeSpan(minutes)}: ${label}`,
          run: () => desk.run('timer.add', { label, minutes }),
        }
      },
    },
    {
      word: 'go',
      label: 'Change place',
      usage: ['go underworld 2'],
      read({ run }, rest) {
        const terrain = starting(TERRAINS, wordsOf(rest)[0])
        const [depth] = numbersIn(rest)
        if (!terrain) return { preview: `Go where? ${TERRAINS.join(', ')}` }
        return {
          preview: `Go to: ${terrain}${depth ? `, depth ${depth}` : ''}`,
          run: () => run('place.set', { terrain, depth }),
        }
      },
    },
    plain('search', 'Secret Search test for all', ({ run }) => run('party.search', {})),
    plain('find', 'Secret Find test for all', ({ run }) => run('party.search', { passive: true })),
    plain('traps', 'Secret Search test for traps', ({ run }) => run('party.search', { traps: true })),
    {
      word: 'save',
      label: 'Everyone saves',
      usage: ['save poison', 'save dex 2d6'],
      read({ run }, rest) {
        const [word = '', damage] = wordsOf(rest)
        const attribute =
          starting(ATTRIBUTES, word) ?? ATTRIBUTES.find((each) => starting(wordsOf(HARM_SAVES[each]), word))
        if (!attribute || (damage && !isNotation(damage)))
          return { preview: 'Save against what? An attribute, or poison, magic, illusion…' }
        const against = HARM_SAVES[attribute]
        const preview = `Everyone tests ${attribute} against ${against}${damage ? `, or takes ${damage}` : ''}`
        return { preview, run: () => run('party.save', { ...harmSave(attribute), damage }) }
      },
    },
  ],
}
