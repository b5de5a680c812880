import { comingUp } from '#game/campaign/coming-up'
import type { Campaign } from '#game/campaign/schema'
import { party } from '#game/characters/party'
import { describeClock, timeOfDay } from '#game/core/time'
import { describeFaces } from '#game/dice/dice'
import { metSoFar } from '#game/journal/met'
import type { LogLine } from '#ipc/contract'
import type { Chapter } from './log-reader'
import { dayBlocks, documentOf, escaped, pageBlocks, realDate } from './markdown'

const section = (title: string, items: string[]): string[] =>
  items.length ? [`### ${title}`, items.map((item) => `- ${escaped(item)}`).join('\n')] : []

const logItem = ({ time, text, dice }: LogLine): string =>
  `${timeOfDay(time)} ${escaped(text)}${dice ? ` (${describeFaces(dice)})` : ''}`

/** Everything, secrets included: how things stand, every page of the journal, and the log with its dice. */
export function refereesRecord(state: Campaign, chapters: readonly Chapter[]): string {
  const characters = party(state).map(({ name, level, hp, maxHp, conditions }) =>
    [`${name}, level ${level}`, `${hp} of ${maxHp} HP`, ...conditions.map((each) => each.name)].join(', '),
  )
  const timers = comingUp(state)
    .filter(({ timerIds }) => timerIds.length)
    .map(({ label, minutes }) => `${describeClock(state.clock + minutes)}: ${label}`)
  return documentOf([
    `# ${escaped(state.name)}: the referee’s record`,
    `## How things stand on ${describeClock(state.clock)}`,
    ...section('The party', characters),
    ...section('Still running', timers),
    ...pageBlocks(metSoFar(state)),
    ...chapters.flatMap(({ sitting, lines }) => [
      `## ${sitting?.night ? `Night ${sitting.night}` : 'Preparation'}${sitting?.began ? `, ${realDate(sitting.began)}` : ''}`,
      ...dayBlocks(lines, logItem),
    ]),
  ])
}
