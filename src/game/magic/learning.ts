import { giveGear } from '../characters/belongings'
import { characterOf, featureOf } from '../characters/party'
import type { Character } from '../characters/schema'
import type { GameEvent } from '../core/play'
import { pick } from '../dice/dice'
import { roll } from '../dice/roll'
import type { Spell } from '../library/magic/schema'
import type { Spellbook } from './schema'
import { BAG, emptySpellbook, highestSpell, mayLearn, memoryOf, type MagicGame } from './spellbook'

/** A first spellbook comes with a sorcerer's bag. */
export function openSpellbook(game: MagicGame, character: Character): Spellbook {
  const { spellbooks } = game.state
  if (!spellbooks[character.id] && !character.items.some(({ gearId }) => gearId === BAG)) giveGear(game, character, BAG)
  return (spellbooks[character.id] ??= emptySpellbook())
}

function inscribe(game: MagicGame, character: Character, spellbook: Spellbook, spell: Spell): void {
  spellbook.known.push(spell.id)
  game.log?.(`${character.name} learns ${spell.name}`)
  // A new caster sets out with something in mind.
  const { slots, maxLevel } = memoryOf(game.book, character)
  if (slots && !spellbook.prepared.length && spell.level <= maxLevel) spellbook.prepared.push(spell.id)
}

/** Any spell can be added. It settles the least of the picks owed that would cover it, if there is one. */
export function learn(game: MagicGame, character: Character, spell: Spell): void {
  const spellbook = openSpellbook(game, character)
  if (spellbook.known.includes(spell.id)) return
  const covering = spellbook.owed.filter((maxLevel) => spell.level <= maxLevel)
  if (covering.length) spellbook.owed.splice(spellbook.owed.indexOf(Math.min(...covering)), 1)
  inscribe(game, character, spellbook, spell)
}

export function pickAtRandom(game: MagicGame, character: Character): void {
  const spellbook = openSpellbook(game, character)
  const open = game.library.spells().filter((spell) => mayLearn(game.book, character, spell))
  const memory = memoryOf(game.book, character)
  for (const owed of spellbook.owed.splice(0)) {
    const maxLevel = memory.slots && !spellbook.prepared.length ? Math.min(owed, memory.maxLevel) : owed
    const options = open.filter(({ id, level }) => level <= maxLevel && !spellbook.known.includes(id))
    if (options.length) inscribe(game, character, spellbook, pick(game.dice, options))
  }
}

export function grantSpells(game: MagicGame, event: Extract<GameEvent, { characterId: string }>): void {
  const character = characterOf(game.state, event.characterId)
  const casting = featureOf(game.book, character, 'spellcasting')
  if (!casting || highestSpell(game.book, character) < 0) return
  const spellbook = openSpellbook(game, character)
  if (event.kind === 'character-made') {
    const count = roll(game.dice, casting.firstSpells)
    spellbook.owed.push(...Array<number>(count).fill(1))
    game.log?.(`${character.name}’s first spells: ${count} to pick`)
    if (game.state.houseRules.firstSpells === 'all-level-0')
      for (const spell of Object.values(game.book.spells)) if (!spell.level) inscribe(game, character, spellbook, spell)
  } else if (character.level % casting.everyLevels === 0) spellbook.owed.push(memoryOf(game.book, character).maxLevel)
  if (event.automatic) pickAtRandom(game, character)
}
