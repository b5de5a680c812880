import { GUEST, hitDieOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { ATTRIBUTES, type Attribute } from '../core/terms'
import { rollD20 } from '../dice/d20'
import { pick } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { rangeOf, roll } from '../dice/roll'
import type { Book } from '../library/schema'
import { callingOf, originOf } from './draft'
import type { Maker } from './game'
import { rollSpecialty } from './rolls'

export const HIGHEST_SCORE = 20
const HIGHEST_LEVEL = 99

export const earnsLevels = (character: Character): boolean => character.class !== GUEST.id

export const eventsNeeded = (book: Book, character: Character): number =>
  character.level + 1 + Number(!!originOf(book, character)?.slow)

export const isDueALevel = (book: Book, character: Character): boolean =>
  earnsLevels(character) && !character.dead && character.events >= eventsNeeded(book, character)

export const hitDiceOf = (book: Book, character: Character): number =>
  character.level + (originOf(book, character)?.extraHitDice ?? 0)

type Levelling = Pick<Maker, 'book'> & { state: Pick<Maker['state'], 'houseRules'> }

/** What is rolled for HP at the next level. */
export const nextHpDice = ({ book, state }: Levelling, character: Character): string =>
  `${state.houseRules.levelHp === 'reroll' ? hitDiceOf(book, character) + 1 : 1}d${hitDieOf(book, character)}`

export const nextMaxHp = ({ state }: Levelling, { maxHp }: Character, total: number): number =>
  state.houseRules.levelHp === 'reroll' ? Math.max(total, maxHp + 1) : maxHp + total

export const gainsSpecialty = (book: Book, character: Character): boolean =>
  !!callingOf(book, character)?.specialties?.levels.includes(character.level + 1)

/** Whatever is left out is rolled. */
export interface LevelChoices {
  favoured?: Attribute
  /** Those whose tests, rolled by hand, came up above the score. */
  raised?: Attribute[]
  /** The total of the HP dice. */
  hp?: number
  specialty?: string
}

/** Returns the attributes that rose. Tests are against base scores, so no injury or drain helps. */
export function gainLevel(
  game: Levelling & Pick<Maker, 'dice'>,
  character: Character,
  choices: LevelChoices = {},
): Attribute[] {
  const { book, dice } = game
  const { scores, name } = character
  const calling = callingOf(book, character)
  if (!calling) throw new Refusal(`${name} comes from another game, and gains no levels in this one.`)
  if (character.level >= HIGHEST_LEVEL) throw new Refusal(`Level ${HIGHEST_LEVEL} is the highest.`)
  if (choices.favoured && !calling.favoured.includes(choices.favoured))
    throw new Refusal(`${name} can favour only ${calling.favoured.join(' or ')}.`)

  const testAll = (favoured: Attribute): Attribute[] =>
    ATTRIBUTES.filter((each) => rollD20(dice, each === favoured ? 'disadvantage' : undefined) > scores[each])
  const failed = choices.raised ?? testAll(choices.favoured ?? pick(dice, calling.favoured))
  const raised = ATTRIBUTES.filter((each) => failed.includes(each) && scores[each] < HIGHEST_SCORE)
  for (const attribute of raised) scores[attribute]++

  const hpDice = nextHpDice(game, character)
  const [least, most] = rangeOf(hpDice)
  const total = choices.hp ?? roll(dice, hpDice)
  if (total < least || total > most) throw new Refusal(`${hpDice} cannot total ${total}.`)
  const gained = nextMaxHp(game, character, total) - character.maxHp
  character.maxHp += gained
  // A new level does not wake someone who is out of action.
  if (character.hp) character.hp += gained

  const specialty =
    gainsSpecialty(book, character) && (choices.specialty ?? rollSpecialty(game, character, character.specialties))
  if (specialty) character.specialties.push(specialty)
  character.events = Math.max(0, character.events - eventsNeeded(book, character))
  character.level++
  return raised
}
