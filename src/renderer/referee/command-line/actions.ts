import { party } from '#game/characters/party'
import { previewRest, type Rest } from '#game/characters/rest'
import { currentFight, groupsOf, parkedFights } from '#game/combat/fight'
import { ATTRIBUTES, RANGE_NAMES, RANGES, TERRAINS } from '#game/core/terms'
import { capitalised, fold } from '#game/core/text'
import { DAY, describeSpan, minutesIn, TIME_UNITS, TURN } from '#game/core/time'
import { isNotation } from '#game/dice/notation'
import { numbersIn } from '../../ui/options'
import { HARM_SAVES } from '../party/saves'
import { useCampaign } from '../stores/campaign'
import type { PaneId } from '../stores/screen'
import type { Action, Desk, Reader } from './intent'
import { VOCABULARIES } from './vocabularies'
import { wordsOf } from './targets'

const starting = <Word extends string>(words: readonly Word[], typed = ''): Word | undefined =>
  typed ? words.find((word) => fold(word).startsWith(fold(typed))) : undefined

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

/** An action that takes nothing after its word. */
const plain = (
  word: string,
  label: string,
  read: (desk: Desk) => (() => unknown) | false | undefined,
  listed = true,
): Action => ({
  word,
  label,
  usage: listed ? [word] : undefined,
  read: (desk, rest) => !rest && read(desk),
})

const goTo = (pane: PaneId): Action =>
  plain(
    pane,
    `Go to ${capitalised(pane)}`,
    ({ screen }) =>
      () =>
        (screen.pane = pane),
    false,
  )

const inFight = ({ view }: Desk): boolean => !!view.state.fightId
const hasCard = ({ view }: Desk): boolean => !!view.state.encounterId

/** Everything that can be asked for by name. Where a few letters fit several, the first comes first. */
export const ACTIONS: Action[] = [
  {
    word: 'encounter',
    label: 'Roll an encounter, or read a total',
    usage: ['e', 'e forest 7'],
    read({ library, screen, run }, rest) {
      const [total] = numbersIn(rest)
      const name = rest.replace(/\d+/g, '').trim()
      const table = name ? library.search(name).find((each) => each.kind === 'table' && each.encounters) : undefined
      if (name && !table) return false
      const preview = `Roll an encounter${table ? `: ${table.name}` : ''}${total ? `, with a total of ${total}` : ''}`
      const draw = table ? { tableId: table.id } : screen.draw
      return { preview, run: () => ((screen.pane = 'encounter'), run('encounter.roll', { ...draw, total })) }
    },
  },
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
      return { preview: `In ${describeSpan(minutes)}: ${label}`, run: () => desk.run('timer.add', { label, minutes }) }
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
  plain(
    'end',
    'End the fight',
    (desk) => inFight(desk) && (() => Object.assign(desk.screen, { pane: 'fight', endingFight: true })),
  ),
  plain('next', 'Next turn', (desk) => inFight(desk) && (() => desk.run('fight.next', {})), false),
  plain('park', 'Park the fight', (desk) => inFight(desk) && (() => desk.run('fight.park', {}))),
  {
    word: 'resume',
    label: 'Resume a parked fight',
    usage: ['resume'],
    read({ view, run }, rest) {
      const fight = parkedFights(view.state).find(({ name }) => fold(name).includes(fold(rest)))
      return fight && { preview: `Resume “${fight.name}”`, run: () => run('fight.resume', { id: fight.id }) }
    },
  },
  plain('morale', 'Check morale', (desk) => inFight(desk) && (() => desk.run('fight.morale', {}))),
  {
    word: 'wake',
    label: 'Wake a dormant group',
    usage: ['wake'],
    read({ view: { state }, run }, rest) {
      const fight = currentFight(state)
      const group =
        fight &&
        groupsOf(state, fight).find(({ dormant, creature }) => dormant && fold(creature.name).includes(fold(rest)))
      return (
        group && {
          preview: `Wake ${group.creature.name}`,
          run: () => run('group.edit', { id: group.id, dormant: false }),
        }
      )
    },
  },
  {
    word: 'range',
    label: 'Move the first group of foes',
    usage: ['range close'],
    read({ view: { state }, run }, rest) {
      const fight = currentFight(state)
      const [group] = fight ? groupsOf(state, fight) : []
      const range = starting(RANGES, rest)
      return (
        group &&
        range && {
          preview: `${group.creature.name}: ${RANGE_NAMES[range]}`,
          run: () => run('group.edit', { id: group.id, range }),
        }
      )
    },
  },
  plain(
    'search',
    'Secret Search test for all',
    ({ run }) =>
      () =>
        run('party.search', {}),
  ),
  plain(
    'find',
    'Secret Find test for all',
    ({ run }) =>
      () =>
        run('party.search', { passive: true }),
  ),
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
      return { preview, run: () => run('party.save', { attribute, against, damage, magic: attribute === 'PSY' }) }
    },
  },
  plain(
    'check',
    'Check for an encounter, 2 in 6',
    ({ run }) =>
      () =>
        run('encounter.check', {}),
  ),
  plain('show', 'Show the players the encounter, or the fight', ({ view: { state }, screen, session }) => {
    const id = state.encounterId
    if (id && (screen.pane === 'encounter' || !state.fightId)) return () => session.show({ kind: 'encounter', id })
    return !!state.fightId && (() => session.show({ kind: 'fight' }))
  }),
  plain('later', 'Save the encounter for later', (desk) => hasCard(desk) && (() => desk.run('encounter.save', {}))),
  plain('pass', 'Log the encounter and move on', (desk) => hasCard(desk) && (() => desk.run('encounter.pass', {}))),
  {
    word: 'note',
    label: 'Write in the log',
    usage: ['note …'],
    read: ({ run }, text) => (text ? () => run('log.note', { text }) : {}),
  },
  plain(
    'display',
    'Open the player display',
    ({ session }) =>
      () =>
        session.openDisplay(),
  ),
  plain(
    'title',
    'Show the title card',
    ({ session }) =>
      () =>
        session.show({ kind: 'title' }),
  ),
  plain('blackout', 'Blackout, or lift it', ({ session }) => session.toggleBlackout, false),
  plain('undo', 'Undo', () => () => useCampaign().step('undo'), false),
  plain('redo', 'Redo', () => () => useCampaign().step('redo'), false),
  plain(
    'keys',
    'Show every key',
    ({ screen }) =>
      () =>
        (screen.sheet = 'keys'),
    false,
  ),
  ...VOCABULARIES.flatMap(({ actions }) => actions ?? []),
  ...(
    ['fight', 'bestiary', 'party', 'magic', 'adventure', 'tables', 'rules', 'journal', 'workshop', 'settings'] as const
  ).map(goTo),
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
