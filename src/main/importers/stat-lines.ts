import { capitalised } from '#game/core/text'
import type { Doubt } from '#ipc/workshop'
import { addCreature } from './creature-builder'
import { quoted, type Findings, type Steps } from './findings'
import { HEADING, plainLabel, plainSpaces } from './markup'

const VALUE = String.raw`(?:\d{0,3}[½¼¾⅓]|\d{1,3}(?:d\d{1,3})?(?: ?(?:[-+–—−/]|to|or) ?\d{1,3}){0,2}(?: ?hp\b|\+(?! ?\d))?)`
const AFTER_LABEL = String.raw`[*_:=. \t\n]{0,6}`
/** `HD 2+1`, `**Hit Dice:** 3` or `4 HD`. */
const HIT_DICE = new RegExp(
  String.raw`\b(?:HD|Hd|hd|Hit [Dd]ic?e|HIT DICE)${AFTER_LABEL}(${VALUE})|(?<![\w+–/-])(${VALUE})\*{0,3} ?(?:HD|Hit Dice)\b(?!${AFTER_LABEL}[\d½¼])`,
  'g',
)
const LABELS = String.raw`AC|Armou?r(?: Class)?|HP|hp|Hit Points|#? ?(?:AT|At|Att|ATT|Atk|ATK)|(?:No\. of )?Attacks?|Dam|DAM|Dmg|DMG|Damage|D(?= \d)|THAC0|MV|Mv|Move(?:ment)?|SV|Sv|Saves?(?: As)?|Saving Throws?|ML|Morale|AL|Alignment|XP|NA|No\. Appearing|Number Appearing|TT|Treasure(?: Type)?|SA|SD|Special`
const LABEL = new RegExp(String.raw`(?<![\p{L}\d])(${LABELS}|HD|Hit Dice)(?![\p{L}])[*_:=.]{0,4}`, 'gu')
const STARTS_WITH_LABEL = new RegExp(String.raw`^[\s*_>+-]{0,8}(?:${LABELS})(?![\p{L}])`, 'u')
const FIGURED_LABEL = new RegExp(String.raw`(?<![\p{L}\d])(?:${LABELS})${AFTER_LABEL}[-+–]?\d`, 'u')
const SENTENCE_END = /[.!?](?<!\b(?:No|ea|ft|vs|Mr|St)\.)\s+(?=[\p{Lu}\d*])/gu
const COUNT = /^(?:\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,3}(?:[-–]\d{1,3})?)(?: ?[x×](?= ))?(?= )/

const LONGEST_LEAD = 600
const LONGEST_BLOCK = 1500
const LONGEST_STAT = 70
const MOST_WORDS_IN_NAME = 5

export const mentionsHitDice = (text: string): boolean => plainSpaces(text).search(HIT_DICE) >= 0

/** Where the stats begin in the text that leads up to the Hit Dice. */
function statsStart(before: string): number {
  let start = before.length
  for (const { index } of [...before.matchAll(LABEL)].reverse()) {
    const stat = before.slice(index, start)
    const isStat = FIGURED_LABEL.test(stat) || /^[^:\n]{1,20}:/.test(stat)
    if (
      stat.length > LONGEST_STAT ||
      !isStat ||
      /\n\s*[#|]|\n\s*\n.*\p{L}|\n.*\p{L}.*\n\s*$|[)\d][ *]*\.\s+\p{L}|\p{L}[*_ ]*[:([][*_ ]*$/u.test(stat)
    )
      break
    start = index
  }
  return start
}

const unclosed = (text: string): number => text.split('(').length - text.split(')').length

/** How much of the text from the Hit Dice onwards belongs to the stats. */
function statsLength(after: string, bracketed: boolean): number {
  if (bracketed)
    for (let depth = 1, at = 0; at < after.length; at++)
      if (!(depth += '(['.includes(after[at] ?? '') ? 1 : ')]'.includes(after[at] ?? '') ? -1 : 0)) return at
  const [first = '', ...rest] = after.split('\n')
  let stats = first.split('|')[0] ?? ''
  if (stats !== first) return stats.length
  let skipped = ''
  for (const line of rest) {
    const labelled = STARTS_WITH_LABEL.test(line) && !/[☐□]/.test(line)
    const unfinished = /[,;]$|\b(?:[A-Z]{2}|Dam|Att?|Mv|Sv)$/.test(stats.trimEnd()) || unclosed(stats) > 0
    const hangs = /^\s+[^\s*+-]|^\(/.test(line)
    if (!line.trim()) skipped += `\n${line}`
    else if (labelled || (!skipped && (unfinished || hangs))) [stats, skipped] = [`${stats}${skipped}\n${line}`, '']
    else break
  }
  return stats.length
}

/** The name is the last thing said before the stats, or the heading over a paragraph of description. */
function nameIn(findings: Findings, lead: string): { name: string; number?: string; sure: boolean } {
  const lines = lead.split('\n').filter((line) => /\p{L}{2}/u.test(line))
  const heading = lines.findLast((line) => HEADING.test(line))
  const last = lines.at(-1) ?? ''
  const isDescribed = heading && /[.!?][\s*_]*$/.test(last) && last.length > 40
  const said = findings
    .words(isDescribed ? heading : last)
    .replace(/^[\s#>*+•-]*(?:\d{1,3}[.)]\s)?|\{@[^{}]*\}|[{}_]/g, '')
  const clause = said.split(/[.!?:|;]\s/).findLast((part) => /\p{L}{2}/u.test(part)) ?? ''
  let phrase = plainLabel(clause)
    .replace(/^(?:[\s,.)\]]|and |or |with )+/, '')
    .replace(/[\s:,.([|–—-]+$/, '')
  const counted = / ?\((\d[\dd+–-]*)\)$/.exec(phrase)
  phrase = phrase.slice(0, counted?.index)
  const sure = phrase.split(' ').length <= MOST_WORDS_IN_NAME + 1 || last === heading
  const determiner = [
    ...phrase.matchAll(/(?<=^| )(?:[Aa]n?|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|some|several|\d[\dd+–-]*) /g),
  ].at(-1)
  const article = sure ? undefined : [...phrase.matchAll(/\bthe /gi)].at(-1)
  const start = (article?.index ?? -1) > (determiner?.index ?? -1) ? article : determiner
  const number = COUNT.exec(phrase.slice(start?.index))?.[0] ?? counted?.[1]
  const words = phrase
    .slice(start ? start.index + start[0].length : 0)
    .replace(/^[x×] /, '')
    .split(' ')
  const name = (sure || words.length <= MOST_WORDS_IN_NAME ? words : words.slice(-2)).join(' ')
  // A plain count says how many are in one room, not how many are met.
  return {
    name: capitalised(name),
    number: number && /\D/.test(number) ? number : undefined,
    sure: sure || words.length <= 3,
  }
}

function fieldsOf(stats: string): (label: RegExp) => string | undefined {
  const labels = [...stats.matchAll(LABEL)]
  return (label) => {
    const at = labels.findIndex((each) => label.test(each[1] ?? ''))
    const found = labels[at]
    return found && stats.slice(found.index + found[0].length, labels[at + 1]?.index).replace(/^[\s*]+|[\s,;*-]+$/g, '')
  }
}

/** Finds old-school stat lines anywhere in running text, and says how many. */
export function* readStatLines(findings: Findings, lines: string[]): Steps<number> {
  const text = plainSpaces(lines.join('\n'))
  const anchors = [...text.matchAll(HIT_DICE)]
  let [done, counted, line, found] = [0, 0, 1, 0]
  for (const [at, anchor] of anchors.entries()) {
    for (; counted < anchor.index; counted++) if (text[counted] === '\n') line++
    yield line
    if (anchor.index < done) continue
    const before = text.slice(Math.max(done, anchor.index - LONGEST_LEAD), anchor.index)
    const start = statsStart(before)
    const lead = before.slice(0, start)
    const bracketed = /[([][*_ ]{0,3}$/.test(lead)

    const next = anchors[at + 1]?.index ?? Infinity
    let after = text.slice(anchor.index, Math.min(next, anchor.index + LONGEST_BLOCK))
    // The next creature's name and first stats come before its Hit Dice.
    if (next < anchor.index + LONGEST_BLOCK && !bracketed) {
      const mine = after.slice(0, statsStart(after.slice(anchor[0].length)) + anchor[0].length)
      const lastLine = mine.lastIndexOf('\n')
      after = mine.slice(0, lastLine >= 0 ? lastLine : ([...mine.matchAll(SENTENCE_END)].at(-1)?.index ?? mine.length))
    }
    after = after.slice(0, statsLength(after, bracketed))
    const stats = plainLabel((before.slice(start) + after).replace(/(?<=\d\*{0,2})\*/g, '∗')).replaceAll('∗', '*')

    const ownLine = lead.slice(lead.lastIndexOf('\n') + 1)
    const isListed =
      /^[\s*+•-]*(?:\d{1,3}[.)] )?[^.:,()]{2,40}(?:[(:,–—-]|\*\*)[*\s]*$/.test(ownLine) ||
      (!/\p{L}/u.test(ownLine) && after.length < 40)
    if (!FIGURED_LABEL.test(stats) && !isListed) continue
    done = anchor.index + after.length
    found++

    const { name, number, sure } = nameIn(findings, lead)
    const field = fieldsOf(stats)
    const doubts: Doubt[] = sure
      ? []
      : [{ line, text: `The name ${quoted(name)} is a guess from the words before the stats.` }]
    const remark = FIGURED_LABEL.test(stats) ? undefined : after.slice(anchor[0].length).replace(/^[\s*,;:.–—-]+/, '')
    addCreature(
      findings,
      {
        line,
        name,
        hd: anchor[1] ?? anchor[2] ?? '',
        original: stats,
        attacks: field(/^#? ?at[tk]?$|attack/i),
        damage: field(/^d(?:am|mg|amage)?$/i),
        number: field(/^NA$|Appearing/) ?? number,
        special: field(/^S(?:A|pecial)$/) ?? remark?.trim(),
      },
      doubts,
    )
  }
  return found
}
