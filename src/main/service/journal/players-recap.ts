import type { JournalPage } from '#game/journal/schema'
import type { LogLine } from '#ipc/contract'
import { dayBlocks, documentOf, escaped, pageBlocks, realDate } from './markdown'
import { sittingsOf } from './sittings'

/** The allow-list: the campaign's name, what the player display showed, and the pages marked as shared. */
export function playersRecap(name: string, seen: readonly LogLine[], shared: readonly JournalPage[]): string {
  let start = 0
  const nights = sittingsOf(seen).flatMap(({ began, count }) => [
    `## ${began ? realDate(began) : 'Earlier'}`,
    ...dayBlocks(seen.slice(start, (start += count)), ({ text }) => escaped(text)),
  ])
  return documentOf([`# ${escaped(name)}: the story so far`, ...nights, ...pageBlocks(shared)])
}
