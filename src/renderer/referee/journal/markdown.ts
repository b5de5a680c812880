import MarkdownIt, { type Token } from 'markdown-it'
import { h, type VNode } from 'vue'

type Node = VNode | string

const parser = new MarkdownIt({ html: false, breaks: true })

/** The pane has the first two levels of heading. */
const HEADINGS: Record<string, string> = { h1: 'h3', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' }

function container(opening: Token, children: Node[]): Node[] {
  // The paragraphs of a tight list are hidden.
  if (opening.hidden) return children
  if (opening.tag !== 'a')
    return [h(HEADINGS[opening.tag] ?? opening.tag, { start: opening.attrGet('start') }, children)]
  const href = String(opening.attrGet('href'))
  return href.startsWith('https://')
    ? [h('a', { href, title: href, target: '_blank', rel: 'noreferrer' }, children)]
    : children
}

function leaf(token: Token, prose: (text: string) => Node): Node[] {
  switch (token.type) {
    case 'inline':
      return nodesOf(token.children ?? [], prose)
    case 'text':
      return [prose(token.content)]
    case 'code_inline':
      return [h('code', token.content)]
    case 'fence':
    case 'code_block':
      return [h('pre', token.content)]
    case 'softbreak':
    case 'hardbreak':
    case 'hr':
      return [h(token.tag)]
    // A picture, above all, is only its description: nothing is fetched.
    default:
      return [token.content]
  }
}

function nodesOf(tokens: Token[], prose: (text: string) => Node): Node[] {
  let nodes: Node[] = []
  const open: { opening: Token; siblings: Node[] }[] = []
  for (const token of tokens) {
    if (token.nesting > 0) {
      open.push({ opening: token, siblings: nodes })
      nodes = []
    } else if (token.nesting < 0) {
      const { opening, siblings } = open.pop() as (typeof open)[number]
      siblings.push(...container(opening, nodes))
      nodes = siblings
    } else nodes.push(...leaf(token, open.some(({ opening }) => opening.tag === 'a') ? String : prose))
  }
  return nodes
}

/** Markdown as Vue nodes, so that no HTML is ever made from it. `prose` draws each run of plain text. */
export const markdownNodes = (markdown: string, prose: (text: string) => Node): Node[] =>
  nodesOf(parser.parse(markdown, {}), prose)
