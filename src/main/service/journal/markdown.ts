import { dayOf } from '#game/core/time'
import type { JournalPage } from '#game/journal/schema'
import { NAMED_LINK, PAGE_HEADINGS, PAGE_KINDS } from '#game/journal/terms'
import type { LogLine } from '#ipc/contract'

/** Text as Markdown that reads the same and does nothing. */
export const escaped = (text: string): string =>
  text
    .trim()
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]<>&|~#]/g, '\\$&')
    .replace(/^(\d+(?=[.)])|(?=[+=-]))/, '$1\\')

/** A page's own Markdown, less what the journal does not carry out either: HTML and pictures. Its headings go beneath its name. */
const tamed = (markdown: string): string =>
  markdown
    .replace(NAMED_LINK, '$1')
    .replace(/<(?=[a-z/!?])/gi, '&lt;')
    .replace(/!+\[/g, '[')
    .replace(/^#{1,3} /gm, '###$&')
    .trim()

export const realDate = (at: number): string => new Date(at).toLocaleDateString('en-GB', { dateStyle: 'full' })

/** A heading and a list for each game day. */
export function dayBlocks(lines: readonly LogLine[], item: (line: LogLine) => string): string[] {
  const days: { day: number; items: string[] }[] = []
  for (const line of lines) {
    const day = dayOf(line.time)
    if (days.at(-1)?.day !== day) days.push({ day, items: [] })
    days.at(-1)?.items.push(`- ${item(line)}`)
  }
  return days.flatMap(({ day, items }) => [`### Day ${day}`, items.join('\n')])
}

export function pageBlocks(pages: readonly JournalPage[]): string[] {
  return PAGE_KINDS.flatMap((kind) => {
    const blocks = pages
      .filter((page) => page.kind === kind)
      .flatMap(({ name, done, text }) => [`### ${escaped(name)}${done ? ' (over)' : ''}`, tamed(text)])
    return blocks.length ? [`## ${PAGE_HEADINGS[kind]}`, ...blocks] : []
  })
}

export const documentOf = (blocks: string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`
