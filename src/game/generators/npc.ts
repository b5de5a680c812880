import { armourDieFor } from '../characters/equipment'
import { ATTRIBUTES } from '../core/terms'
import { canBeCompleted, entriesOf } from '../creation/legality'
import { randomCharacter } from '../creation/random'
import type { Choices } from '../creation/schema'
import { LIMITED, NONE, type Limited } from '../creation/terms'
import { pick } from '../dice/dice'
import { isRollable } from '../dice/notation'
import { DIE_CHAIN } from '../dice/usage'
import { itemName, readyWeapon, weaponDamage } from '../items/items'
import { creatureSchema, type Creature } from '../library/creature-schema'
import { tellTable } from '../tables/tell'
import { countIn, type Generator, type Maker, type PartRule, type Parts, type Reading, type Sheet } from './generator'

const MAX_LEVEL = 20

/** Only the clans of Tsolyánu have lineages. */
export function rollName({ dice, library, book }: Maker, species: string, withLineage: boolean): string {
  const lists = [pick(dice, book.origins[species]?.nameLists ?? []), ...(withLineage ? ['lineage-name'] : [])]
  return lists.map((id) => tellTable(dice, library, library.table(id)).text).join(' ')
}

const idOf = ({ book }: Maker, kind: Limited, name?: string): string | undefined =>
  Object.values(entriesOf(book, kind)).find((entry) => entry.name === name)?.id

/** Whatever the parts name that the book knows. */
function choicesOf(sheet: Sheet): Choices {
  const known = LIMITED.map((kind) => [kind, idOf(sheet, kind, sheet.parts[kind]?.text)])
  return Object.fromEntries(known.filter(([, id]) => id))
}

const isLegal = ({ book, state }: Sheet, choices: Choices): boolean =>
  canBeCompleted({ book, state: { houseRules: state.houseRules, start: { kind: 'open' }, barred: {} } }, choices)

function choice(kind: Limited, label: string, follows: Limited[], table: string = kind): PartRule {
  const fits: PartRule['fits'] = (sheet, { text }) =>
    isLegal(sheet, { ...choicesOf(sheet), [kind]: idOf(sheet, kind, text) })
  return { id: kind, label, table, follows, fits }
}

function hasClan(sheet: Sheet): boolean {
  const { species = 'human', class: calling = NONE } = choicesOf(sheet)
  return !!sheet.book.origins[species]?.clans && !sheet.book.callings[calling]?.foreignOnly
}

const levelOf = ({ level }: Parts): number => Math.min(MAX_LEVEL, Math.max(1, countIn(level)))

function readStats(sheet: Sheet): Reading {
  const wanted = { species: 'human', clan: NONE, ...choicesOf(sheet), name: 'NPC', level: levelOf(sheet.parts) }
  const character = randomCharacter(sheet, wanted)
  const armour = armourDieFor(sheet.book, character)
  const weapon = readyWeapon(character.items, false) ?? readyWeapon(character.items, true)
  const fighting = [
    `${character.maxHp} HP`,
    armour ? `armour d${armour}` : 'no armour',
    ...(weapon ? [`${itemName(weapon).toLowerCase()} ${weaponDamage(weapon).dice}`] : []),
  ]
  return { text: `${fighting.join('; ')}. ${ATTRIBUTES.map((each) => `${each} ${character.scores[each]}`).join(', ')}` }
}

/** Read from the words, so that stats typed by the referee count as rolled ones do. */
function person(parts: Parts, maker: Maker): Creature {
  const stats = parts.stats?.text ?? ''
  const [, hp] = /\b([1-9]\d{0,3}) HP/i.exec(stats) ?? []
  const [, armour] = /armour u?d(\d+)/i.exec(stats) ?? []
  const [, weapon, damage = ''] = /; (?!armour)([^;.]{1,60}) (\d*d\d+(?:\+\d+)?)/i.exec(stats) ?? []
  const species = idOf(maker, 'species', parts.species?.text) ?? NONE
  const kin = maker.library.creature(maker.library.hasCreature(species) ? species : 'adventurers')
  const armourDie = DIE_CHAIN.find((die) => die === Number(armour))
  return creatureSchema.parse({
    id: maker.newId(),
    name: parts.name?.text,
    type: kin.type,
    emblem: kin.emblem,
    hd: [levelOf(parts)],
    number: '1',
    ...(hp && { fixedHp: Number(hp) }),
    ...(armourDie && { armourDie }),
    ...(weapon && isRollable(damage) && { attacks: [{ name: weapon, damage }] }),
  })
}

export const npc: Generator = {
  title: ({ name }) => name?.text ?? '',
  person,
  parts: [
    choice('species', 'Species', [], 'npc-species'),
    choice('class', 'Class', ['species']),
    { ...choice('clan', 'Clan', ['species', 'class']), applies: hasClan },
    choice('deity', 'Temple', ['clan']),
    {
      id: 'name',
      label: 'Name',
      follows: ['species'],
      read: (sheet) => ({ text: rollName(sheet, choicesOf(sheet).species ?? 'human', hasClan(sheet)) }),
    },
    { id: 'level', label: 'Level', secret: true, read: ({ dice }) => ({ text: `${dice(4)}` }) },
    { id: 'stats', label: 'Stats', secret: true, follows: ['species', 'class', 'level'], read: readStats },
  ],
}
