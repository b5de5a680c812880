import type { Campaign } from '#game/campaign/schema'
import type { Dice } from '#game/dice/dice'
import { usesOf } from '#game/magic/abilities'
import { rulebook } from '#main/rulebook'
import adventure from '#resources/adventures/avanthes-ample-bosom.json'
import { oneOf } from './values'

type Hint = (state: Campaign, dice: Dice) => object

export const PICTURE = { type: 'image/png', bytes: Buffer.from('stands for a picture') } as const

/** One entry of a collection with one of its parts, named as a command wants them. */
const within =
  (entriesOf, partsOf, argsOf): Hint =>
  (state, dice) => {
    const pairs = Object.values(entriesOf(state)).flatMap((entry) => partsOf(entry, state).map((part) => [entry, part]))
    return pairs.length ? argsOf(...oneOf(dice, pairs)) : {}
  }

const ofArea = (list: string) =>
  within(
    ({ areas }) => areas,
    (area) => area[list],
    (area, { id }) => ({ areaId: area.id, id }),
  )
const carried = (itemsOf) =>
  within(
    ({ characters }) => characters,
    itemsOf,
    ({ id }, item) => ({ characterId: id, itemId: item.id }),
  )
const magicItem = carried(({ items }) => items.filter(({ magic }) => magic))
const ability = within(
  ({ characters }) => characters,
  (each) => usesOf(rulebook, each),
  ({ id }, { name }) => ({ characterId: id, name }),
)
const band = within(
  ({ encounters }) => encounters,
  ({ id, bands }, state) => (id === state.encounterId ? bands : []),
  (_, { id }) => ({ id }),
)
const sometimes =
  (oneIn: number, args: object): Hint =>
  (_, dice) =>
    dice(oneIn) === 1 ? args : {}

/** Arguments that must agree with each other, or with the book, in ways that trial and error would seldom hit. */
export const hintsWith = (picture: string): Record<string, Hint> => ({
  'adventure.import': (state) => (Object.keys(state.areas).length < 8 ? { file: adventure } : {}),
  'adventure.copyCreature': ofArea('foes'),
  'adventure.editCreature': within(
    ({ adventures }) => adventures,
    ({ creatures }) => Object.values(creatures),
    ({ id }, creature) => ({ adventureId: id, creature: { ...creature, name: 'Statue' } }),
  ),
  'area.mark': ofArea('loot'),
  'area.trap': ofArea('traps'),
  'area.use': ofArea('features'),
  'area.rollLoot': ofArea('loot'),
  'area.giveLoot': ofArea('loot'),
  'map.add': () => ({ picture }),
  'creature.picture': () => ({ picture }),
  'encounter.editBand': band,
  'encounter.rerollBand': band,
  'fight.add': sometimes(4, { creature: 'ssu' }),
  'foe.power': within(
    ({ foes }) => foes,
    ({ groupId }, { groups }) => groups[groupId].creature.abilities.filter(({ kind }) => kind === 'action'),
    ({ id }, { name }) => ({ foeId: id, name }),
  ),
  'character.add': sometimes(2, { gear: ['long-steel'], class: 'agent', species: 'pe-choi' }),
  'character.breakWeapon': within(
    ({ characters }) => characters,
    ({ items }) => items.filter(({ material }) => material === 'steel'),
    ({ id }) => ({ id }),
  ),
  'generator.roll': (_, dice) => ({
    sourceId: oneOf(dice, ['travel-disk', 'patron', 'job', 'npc', 'tribe', 'tubeway-station', 'forest', 'clan']),
  }),
  'generator.ride': within(
    ({ generated }) => generated,
    ({ sourceId, parts }) => (sourceId === 'travel-disk' ? parts : []),
    ({ id }, part) => ({ id, partId: part.id }),
  ),
  'favour.spend': within(
    ({ tirikelu }) => Object.entries(tirikelu.sheets),
    ([, { favours }]) => favours,
    ([id], favour) => ({ id, favourId: favour.id }),
  ),
  'item.fetch': carried(({ stored }) => stored),
  'item.store': carried(({ items }) => items),
  'magic.giveItem': sometimes(2, { id: Object.values(rulebook.magicItems).find(({ recharges }) => recharges)?.id }),
  'magic.useItem': magicItem,
  'magic.identify': magicItem,
  'magic.recharge': magicItem,
  'ability.use': ability,
  'ability.renew': ability,
  'spell.learn': sometimes(3, { spellId: 'inscription' }),
  'scroll.write': within(
    ({ characters }) => characters,
    () => ['inscription', 'light'],
    ({ id }, spellId) => ({ characterId: id, spellId, supplied: true }),
  ),
})
