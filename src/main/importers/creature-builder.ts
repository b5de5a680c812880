import { isRollable } from '#game/dice/notation'
import { CREATURE_TYPES } from '#game/library/terms'
import { plainDashes } from '#game/workshop/ranges'
import type { Doubt } from '#ipc/workshop'
import { leadingAttacks, readAttacks } from './attacks'
import { cut, fitted, LONGEST_NAME, LONGEST_TEXT, quoted, type Find, type Findings } from './findings'
import { readHitDice } from './hit-dice'

/** A creature as another game writes it. */
export interface WrittenCreature {
  line: number
  name: string
  hd: string
  /** Everything that the file said, for the notes. */
  original: string
  attacks?: string
  damage?: string
  number?: string
  type?: string
  special?: string
  description?: string
}

const LONGEST_CHIP = 24

function readNumber(written: string): string | undefined {
  const text = plainDashes(written.slice(0, 40))
    .replace(/\(.*|\s/g, '')
    .toLowerCase()
  const [, low, high] = /^([1-9]\d{0,2})-(\d{1,3})$/.exec(text) ?? []
  if (!low) return /^[1-9d]/.test(text) && isRollable(text) ? text : undefined
  return Number(high) > Number(low)
    ? `d${Number(high) - Number(low) + 1}+${Number(low) - 1}`.replace('+0', '')
    : undefined
}

/** Armour follows from HD in this game, so AC stays in the notes. Special abilities become a reminder in its fights. */
export function addCreature(findings: Findings, written: WrittenCreature, doubts: Doubt[] = []): Find | undefined {
  const { line, name, special = '', description = '' } = written
  const hitDice = readHitDice(written.hd)
  if (!name || !hitDice) {
    const reason = !name
      ? 'it has no name'
      : written.hd
        ? `${quoted(written.hd)} is not Hit Dice from 1 to 100`
        : 'it has no Hit Dice'
    findings.doubts.push({ line, text: `Left out ${quoted(name || written.original)}: ${reason}.` })
    return undefined
  }
  const listed = readAttacks(written.attacks ?? '', written.damage ?? '')
  const attacks = listed.length ? listed : leadingAttacks(special)
  const number = readNumber(written.number ?? '')
  const text = cut(special, LONGEST_TEXT)
  const reminder = {
    kind: 'reminder',
    when: 'fight',
    name: text.length > LONGEST_CHIP ? 'Special' : text.replace(/(?<=.)\.$/, ''),
    text,
    why: 'It was imported as words.',
  }
  const draft = {
    name: fitted(name, LONGEST_NAME, doubts, line),
    type: CREATURE_TYPES.find((type) => written.type?.toLowerCase().startsWith(type)) ?? 'beast',
    ...hitDice,
    ...(number && { number }),
    ...(attacks.length && { attacks }),
    ...(special && { abilities: [reminder] }),
    description: fitted(description, LONGEST_TEXT, doubts, line),
    notes: fitted(written.original, LONGEST_TEXT, doubts, line),
  }
  const find: Find = { shelf: 'creatures', draft, line, doubts }
  findings.finds.push(find)
  return find
}
