import { armourDieFor, loadOf, weaponInHand } from '../characters/equipment'
import { attacksOf, classOf, featureOf, featuresOf, hitDieOf, scoreOf } from '../characters/party'
import type { Character } from '../characters/schema'
import type { Attribute } from '../core/terms'
import { signed } from '../core/text'
import { itemName, weaponDamage, wornArmour } from '../items/items'
import type { Book } from '../library/schema'
import { hitDiceOf } from './advancement'
import { callingOf, originOf } from './draft'

/** A value that follows from the rest of the sheet, and how. */
interface Figure {
  label: string
  value: string
  why: string
}

const sentences = (...parts: (string | number | false | undefined)[]): string => `${parts.filter(Boolean).join('. ')}.`

function hitDice(book: Book, character: Character): Figure {
  const calling = classOf(book, character)
  const die = hitDieOf(book, character)
  const count = hitDiceOf(book, character)
  const species = book.species[character.species]?.name
  const why = sentences(
    `${calling.name}: a d${calling.hitDie} for each level`,
    die !== calling.hitDie && `${species}: d${die} instead`,
    count > character.level && `${species}: ${count - character.level} more dice`,
  )
  return { label: 'Hit Dice', value: `${count}d${die}`, why }
}

function armour(book: Book, character: Character): Figure {
  const die = armourDieFor(book, character)
  const worn = wornArmour(character.items)
  const hide = featureOf(book, character, 'hide')
  const why = sentences(
    worn ? `${itemName(worn)}: d${worn.armourDie}` : 'No armour worn',
    worn?.bonus && 'One size up for each plus',
    hide && `${hide.name}: d${hide.die}`,
    worn && hide && 'Together, the larger die one size up',
    character.armourWear && 'Worn down since the last rest',
  )
  return { label: 'Armour die', value: die ? `d${die}` : 'none', why }
}

function attack(book: Book, character: Character, ranged: boolean): Figure {
  const weapon = weaponInHand(character, ranged)
  const label = ranged ? 'Ranged' : 'Melee'
  if (ranged && !weapon) return { label, value: 'none', why: 'No missile weapon is ready.' }
  const damage = weapon
    ? weaponDamage(weapon)
    : { dice: featureOf(book, character, 'unarmed')?.damage ?? classOf(book, character).unarmed }
  const count = attacksOf(book, character, ranged)
  const extras = featuresOf(book, character).flatMap((feature) =>
    feature.kind === 'attacks' && (ranged || !feature.rangedOnly)
      ? `${feature.name}: ${signed(feature.levels.filter((level) => level <= character.level).length)} attacks`
      : [],
  )
  const why = sentences(
    `${weapon ? itemName(weapon) : 'Unarmed'}: ${damage.dice}`,
    damage.edge && 'Steel: Advantage on damage',
    ...(count > 1 ? extras : []),
  )
  return { label, value: `${count > 1 ? `${count} × ` : ''}${damage.dice}`, why }
}

function load(character: Character): Figure {
  const { carried, limit, most } = loadOf(character)
  const strength = scoreOf(character, 'STR')
  const why = sentences(
    `STR ${strength}${limit > strength ? `, and ${limit - strength} for a backpack` : ''}`,
    `Past ${limit}, every test is at Disadvantage`,
    `More than ${most} cannot be carried`,
  )
  return { label: 'Load', value: `${carried} of ${limit}`, why }
}

export const figuresOf = (book: Book, character: Character): Figure[] => [
  hitDice(book, character),
  armour(book, character),
  attack(book, character, false),
  attack(book, character, true),
  load(character),
]

export const explainScore = (character: Character, attribute: Attribute): string =>
  sentences(
    `Base ${character.scores[attribute]}`,
    character.drained[attribute] && `Drained: −${character.drained[attribute]}`,
    ...character.conditions.map(({ name, scores }) => scores?.[attribute] && `${name}: ${signed(scores[attribute])}`),
  )

/** Of species, class and clan, in words. */
export function abilitiesOf(book: Book, character: Character): { name: string; text: string }[] {
  const calling = callingOf(book, character)
  const clan = book.clans[character.clan?.id ?? '']
  return [
    ...(originOf(book, character)?.abilities ?? []),
    ...(calling?.abilities ?? []),
    ...(calling?.talents.filter(({ id }) => character.talents.includes(id)) ?? []),
    ...(clan ? [{ name: 'Clan business', text: `Advantage at ${clan.business.toLowerCase()}.` }] : []),
  ]
}
