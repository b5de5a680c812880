import MarkdownIt from 'markdown-it'

// Emphasis inside a row is the referee's own, and is kept as written.
const markdown = new MarkdownIt({ html: true }).disable('emphasis')
const html = new MarkdownIt('zero', { html: true }).enable(['html_inline', 'entity'])

export const HEADING = /^#{1,6}\s/

/** Longer than any text that an entry can hold, even with every character escaped. */
const LONGEST_READ = 60_000
const LINE_BREAK = /^<br ?\/?>$/i
const HTML_BREAKS = /^<(?:br|\/p|\/li|\/div|\/h\d)\b/i

function wordsOf(reader: typeof markdown, text: string, inPlaceOf: (tag: string) => string): string {
  if (!/[\\`[<&~]/.test(text) || text.length > LONGEST_READ) return text
  return (reader.parseInline(text, {})[0]?.children ?? [])
    .map(({ type, content }) => (type === 'html_inline' ? inPlaceOf(content) : type.endsWith('break') ? '\n' : content))
    .join('')
}

/** The words of some Markdown, without its links and escapes. Tags stay, but for `<br>`, which is how a cell breaks a line. */
export const fromMarkdown = (text: string): string =>
  wordsOf(markdown, text, (tag) => (LINE_BREAK.test(tag) ? '\n' : tag))

export const fromHtml = (text: string): string => wordsOf(html, text, (tag) => (HTML_BREAKS.test(tag) ? '\n' : ''))

/** Text copied from a web page has spaces that do not break. */
export const plainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ')

/** Drops emphasis that wraps the whole of a cell. */
export const unwrapped = (text: string): string => /^(\*{1,3}|_{1,3})([^*_]+)\1$/.exec(text)?.[2] ?? text

/** A heading or a name, as plain words on one line. */
export const plainLabel = (text: string): string =>
  unwrapped(text.trim()).replaceAll('*', '').replace(/\s+/g, ' ').trim()

/** Text that stays text in a Markdown heading, paragraph or cell, and that `fromMarkdown` gives back exactly. */
export const asMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_<>&~|#]|(?<=\])[(:]/g, '\\$&')
    .replaceAll('\n', '<br>')
    .replace(/^\s|\s$|[\r\u2028\u2029]/g, (space) => `&#${space.charCodeAt(0)};`)
