import type { Character } from '../../characters/schema'
import type { Fight, Foe, Group } from '../../combat/schema'
import type { Item } from '../../items/schema'

// Objects of one shape are several times quicker to read, so each kind gets all its optional fields, present or not.

export const shaper =
  <Entry extends object>(...fields: (keyof Entry | 'memo')[]) =>
  (entry: Entry): Entry => {
    const keys = [...fields, ...Object.keys(entry).sort()]
    // Parsing makes an object with room for all its fields.
    const shaped = JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, null])))) as Entry
    for (const key of keys as (keyof Entry)[]) shaped[key] = entry[key]
    return shaped
  }

export const shapeItem = shaper<Item>(
  'gearId',
  'weapon',
  'armourDie',
  'guard',
  'material',
  'usage',
  'capacity',
  'inUse',
  'bonus',
  'damageBonus',
  'broken',
  'wards',
  'magic',
  'scroll',
  'note',
)
export const shapeCharacter = shaper<Character>(
  'memo',
  'absent',
  'dead',
  'diedAt',
  'warGod',
  'deity',
  'clan',
  'newcomer',
  'portrait',
  'armourRolled',
  'armourWear',
  'luckSpent',
  'healedToday',
  'lastBlow',
)
export const shapeFoe = shaper<Foe>(
  'letter',
  'hidden',
  'fled',
  'facing',
  'laidToRest',
  'harvested',
  'lostEarlier',
  'diedAt',
)
export const shapeGroup = shaper<Group>('memo', 'alias', 'ally', 'dormant', 'leader', 'steel', 'averted')
export const shapeFight = shaper<Fight>('memo', 'surprise', 'turn', 'over')

/** For a kind of many variants: the one shape that all of `entries` fit. */
export const shapeFor = <Entry extends object>(entries: Entry[]): ((entry: Entry) => Entry) =>
  shaper<Entry>(...new Set(entries.flatMap((entry) => Object.keys(entry) as (keyof Entry)[]).sort()))
