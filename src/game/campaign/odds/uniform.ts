// JavaScript engines compile code for the shapes of the objects that it has met, and start again on meeting another.
// That takes longer than the fights do, so the simulator is given the same few shapes, whoever is fighting.

/** The fields that may be missing, by the name of the field that holds the object. A test holds these to the schemas. */
export const OPTIONAL_FIELDS: Record<string, string> = {
  place: 'tableId safe',
  characters:
    'memo absent retired dead diedAt warGod deity clan newcomer portrait armourRolled armourWear luckSpent healedToday lastBlow',
  items: 'gearId weapon armourDie guard material usage capacity inUse bonus damageBonus broken wards magic scroll note',
  weapon: 'staff range usesAmmunition',
  drained: 'STR DEX CON INT PSY CHA',
  features:
    'talent edge attribute against on when levels rangedOnly oneEach die upTo alone damage firstSpells everyLevels maxLevel temple text why per effects atFoe gives',
  fights: 'memo surprise turn shelved over',
  groups: 'memo alias ally dormant leader steel averted',
  foes: 'memo letter hidden fled facing laidToRest harvested lostEarlier diedAt',
  creature: 'pronunciation hdIsMinimum hdDice fixedHp armourDie number large houseRule notes archived',
  attacks: 'count damage damageEdge defenceEdge ranged alternative spread steel clings onHit onWound onAllHit',
  abilities:
    'targets effects daily afterAnother eyeContact species class who attribute rounds when to takes stoppedBy fire seenBy nerve amount unlessSurprise response part worth why',
}

/** These are keyed by id, so it is their entries that have the shape. */
const COLLECTIONS = ['characters', 'fights', 'groups', 'foes']

/** A string that has been a key is compared by address. */
function interned(text: string): string {
  const keyed = Object.create(null) as Record<string, true>
  keyed[text] = true
  return Object.keys(keyed)[0] as string
}

function uniformObject(object: object, keys: string[], copy: (key: string, value: unknown) => unknown): object {
  // Parsing makes an object with room for all its fields.
  const shaped = JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, 0])))) as Record<string, unknown>
  for (const key of keys) shaped[key] = copy(key, object[key as never])
  return shaped
}

/** A deep copy in which every object of a kind has the same fields in the same order, `undefined` where it had none. */
export function uniform<Value>(value: Value, holder = '', isEntry = false): Value {
  if (typeof value === 'string') return interned(value) as Value
  if (typeof value !== 'object' || !value) return value
  if (Array.isArray(value)) {
    // A list that begins empty is taken for one of numbers.
    const list: unknown[] = [holder]
    list.pop()
    for (const each of value) list.push(uniform(each, holder))
    return list as Value
  }
  if (COLLECTIONS.includes(holder) && !isEntry)
    return uniformObject(value, Object.keys(value), (_, entry) => uniform(entry, holder, true)) as Value
  const keys = new Set([...Object.keys(value), ...(OPTIONAL_FIELDS[holder]?.split(' ') ?? [])])
  return uniformObject(value, [...keys].sort(), (key, field) => uniform(field, key)) as Value
}
