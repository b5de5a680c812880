import MarkdownIt from 'markdown-it'

// Emphasis inside a row is the referee's own, and is kept as written.
const markdown = new MarkdownIt({ html: true }).disable('emphasis')

export const HEADING = /^#{1,6}\s/

/** Longer than any text that an entry can hold, even with every character escaped. */
const LONGEST_READ = 60_000
const BREAKS = /^<(?:br|\/p|\/li|\/div|\/h\d)\b/i
const TAGS =
  /^<(?:!--|\/?(?:a|b|i|u|s|p|em|strong|span|div|ul|ol|li|h\d|hr|img|font|sup|sub|small|mark|code|center|blockquote|section|table|thead|tbody|tr|td|th)\b)/i

/** The words of some Markdown or HTML, without its links, escapes and tags. */
export function withoutMarkup(text: string): string {
  if (!/[\\`[<&~]/.test(text) || text.length > LONGEST_READ) return text
  return (markdown.parseInline(text, {})[0]?.children ?? [])
    .map(({ type, content }) => {
      if (type === 'html_inline') return BREAKS.test(content) ? '\n' : TAGS.test(content) ? '' : content
      return type.endsWith('break') ? '\n' : content
    })
    .join('')
}

/** Drops emphasis that wraps the whole of a cell. */
export const unwrapped = (text: string): string => /^(\*{1,3}|_{1,3})([^*_]+)\1$/.exec(text)?.[2] ?? text

/** A heading or a name, as plain words on one line. */
export const plainLabel = (text: string): string =>
  unwrapped(text.trim()).replaceAll('*', '').replace(/\s+/g, ' ').trim()

/** Text that stays text in a Markdown heading, paragraph or cell, and that `withoutMarkup` gives back exactly. */
export const asMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_<>&~|#]|(?<=\])[(:]/g, '\\$&')
    .replaceAll('\n', '<br>')
    .replace(/^\s|\s$|[\r\u2028\u2029]/g, (space) => `&#${space.charCodeAt(0)};`)
