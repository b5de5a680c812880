import { quoted, type Find, type Findings, type Steps } from './findings'
import type { Grid } from './grid'
import { readList, type List } from './lists'
import { HEADING, plainLabel, unwrapped } from './markup'
import { NOTES_MARK } from './own-grid'
import { readPipeTable, startsPipeTable } from './pipe-table'
import { readPlainLines } from './plain-lines'
import { readGrid, type Choices } from './sheets'
import { mentionsHitDice, readStatLines } from './stat-lines'
import { buildTable, splitDice, USUAL_DICE } from './table-builder'

interface Title {
  text: string
  line?: number
  /** How many tables and lists stand under it. */
  blocks: number
}

type Block = { title?: Title; adjacent: boolean; notes?: string } & ({ grid: Grid } | { list: List })

const LONGEST_CAPTION = 80
const isBreak = (line: string): boolean =>
  line.endsWith(NOTES_MARK) || HEADING.test(line) || /^(?:\||[-=*_]{3,}$|```|\^[\w-]+$)/.test(line)

const isCaption = (text: string): boolean =>
  text.length <= LONGEST_CAPTION && (!/[.,;]$/.test(text) || text.endsWith('...') || !!splitDice(text.slice(0, 6)).dice)

const captionOf = (words: string): Title => ({ text: plainLabel(words).replace(/:$/, ''), blocks: 0 })

/** Finds the tables and lists in Markdown or plain text, each with the heading or caption over it. */
function* blocksOf({ words }: Findings, lines: string[]): Steps<Block[]> {
  const blocks: Block[] = []
  let heading: Title | undefined
  let caption: Title | undefined
  let adjacent = false
  let notes: string | undefined
  const frontMatterEnd = lines[0] === '---' && /^[\w-]+:/.test(lines[1] ?? '') ? lines.indexOf('---', 1) : -1
  for (let at = frontMatterEnd + 1; at < lines.length;) {
    yield at
    const text = lines[at]?.trim() ?? ''
    const table = startsPipeTable(lines, at) ? yield* readPipeTable(lines, at) : undefined
    const list = table || isBreak(text) ? undefined : readList(lines, at, isBreak)
    const content = table ? { grid: { lines: table.rows } } : list && { list }
    if (content) {
      const title = caption ?? heading
      if (title) title.blocks++
      blocks.push({ title, adjacent: adjacent || !!caption, notes, ...content })
      caption = notes = undefined
      adjacent = false
    } else if (HEADING.test(text) || (text && /^(?:={3,}|-{3,})$/.test(lines[at + 1] ?? '') && isCaption(text))) {
      heading = { line: at, text: words(unwrapped(text.replace(/^#+\s+| #+$/g, ''))), blocks: 0 }
      caption = undefined
      adjacent = true
    } else if (text.endsWith(NOTES_MARK)) notes = words(text.slice(0, -NOTES_MARK.length).trim())
    else if (text && !isBreak(text)) {
      // Under a heading, a sentence that introduces the table does not rename it.
      const introduces = adjacent && !/^[*_]/.test(text) && !splitDice(text).dice
      caption = isCaption(text) && !introduces && !text.startsWith('`') ? captionOf(words(text)) : undefined
      if (caption && heading && !splitDice(caption.text).rest) caption.text += ` ${heading.text}`
      adjacent = false
    }
    at = table?.end ?? list?.end ?? at + 1
  }
  return blocks
}

function listTable(findings: Findings, { rows, doubts, nested }: List, block: Block, amongOthers: boolean): Find {
  const { dice, rest } = splitDice(plainLabel(block.title?.text ?? ''))
  const from = rows[0]?.span?.min
  const isProcedure = nested || rows.every(({ text }) => /^\[|^\*\*[^*]{1,60}(?::\*\*|\*\*:| :\*\*)/.test(text))
  const fitsDie =
    USUAL_DICE.includes(rows.at(-1)?.span?.max ?? rows.length) || rows.some(({ span }) => span?.min !== span?.max)
  const isProse =
    (from !== undefined && from > 3 && from !== 11) || (amongOthers && (isProcedure || !fitsDie || !block.adjacent))
  const kept = rows.filter(
    ({ text, line }) => text || !doubts.push({ line, text: 'Left out a row that has no result.' }),
  )
  const table = { name: rest || findings.name, dice, line: rows[0]?.line, doubts }
  const find = buildTable({
    ...table,
    rows: kept.map((row) => ({ ...row, text: findings.words(unwrapped(row.text)) })),
  })
  return {
    ...find,
    tentative: isProse && !(dice && block.adjacent) ? 'It names no die, and reads like an ordinary list.' : undefined,
  }
}

/** A list of creatures is left to the reader of stat lines, unless it is numbered for a die as well. */
function readListBlock(findings: Findings, list: List, block: Block, amongOthers: boolean): void {
  const { rows } = list
  const without = rows.filter(({ text }) => !mentionsHitDice(text))
  const isRolled = !!splitDice(block.title?.text ?? '').dice || rows.some(({ span }) => span?.min !== span?.max)
  if (without.length <= rows.length / 2 && !isRolled)
    for (const { line, text } of without)
      findings.doubts.push({ line, text: `Left out ${quoted(text)}: it has no Hit Dice.` })
  else if (rows.length > 1 && rows.some(({ text }) => text))
    findings.finds.push(listTable(findings, list, block, amongOthers))
}

/** Markdown, or text pasted from a page. */
export function* readDocument(findings: Findings, lines: string[], choices: Choices): Steps {
  const blocks = yield* blocksOf(findings, lines)
  const hasGrids = blocks.some((block) => 'grid' in block)
  const prose = lines.map((line) => (line.endsWith(NOTES_MARK) ? '' : line))
  for (const block of blocks) {
    const { title, adjacent, notes } = block
    if ('list' in block) {
      readListBlock(findings, block.list, block, hasGrids)
      yield block.list.end
      continue
    }
    const known = findings.finds.length
    const ownsTitle = adjacent && title?.blocks === 1
    yield* readGrid(findings, { ...block.grid, title: title?.text, ownsTitle, notes, inDocument: true }, choices)
    const last = findings.finds.length > known ? findings.finds.at(-1) : undefined
    if (last?.exact && title?.line !== undefined) prose[title.line] = ''
    // A roll table's rows may hold stat lines too.
    if (last?.shelf !== 'tables' || last.exact) for (const { number } of block.grid.lines) prose[number - 1] = ''
  }
  const statLines = yield* readStatLines(findings, prose)
  if (statLines || hasGrids) return
  // One line that merely begins with a figure makes no numbered list.
  if (blocks.some((block) => 'list' in block && block.list.rows.length > 1)) return
  findings.finds.length = 0
  readPlainLines(findings, lines)
}
