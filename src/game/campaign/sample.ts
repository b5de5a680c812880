import { party } from '../characters/party'
import type { CommandCall } from './commands'
import { newCampaign, runCommand, type World } from './engine'
import type { Campaign } from './schema'

type Sheet = [name: string, species: string, calling: string, scores: number[], hp: number, gear: string[]]

const PARTY: Sheet[] = [
  ['Kágesh', 'human', 'warrior', [14, 7, 8, 11, 10, 6], 10, ['long-chlen', 'medium-armour', 'large-shield']],
  ['Mísa', 'human', 'agent', [8, 14, 9, 11, 12, 10], 6, ['short-chlen', 'light-armour', 'short-bow', 'quiver']],
  ['Chtík', 'pe-choi', 'scout', [14, 5, 7, 8, 13, 10], 8, ['long-chlen', 'light-armour', 'small-shield']],
  ['Visán', 'human', 'priest', [10, 11, 10, 8, 12, 10], 6, ['staff', 'cloth-armour', 'torches']],
]

const playing =
  (world: World) =>
  (state: Campaign, call: CommandCall): Campaign =>
    runCommand(state, call, world).state

/** Four first-level characters, with only what a fight and a journey need. */
export function sampleParty(world: World): Campaign {
  const calls = PARTY.map(([name, species, calling, values, maxHp, gear]): CommandCall => {
    const [STR = 0, DEX = 0, CON = 0, INT = 0, PSY = 0, CHA = 0] = values
    const scores = { STR, DEX, CON, INT, PSY, CHA }
    return {
      name: 'character.add',
      args: {
        name,
        species,
        class: calling,
        level: 1,
        scores,
        maxHp,
        gear: [...gear, 'preserved-rations', 'wineskin'],
      },
    }
  })
  const play = playing(world)
  const seated = calls.reduce(play, newCampaign('The Road to Fasíltum'))
  // Rations from a starting pack are a size smaller than those from a shop.
  const usage = { supply: 'food', die: 6, full: 6 } as const
  return Object.values(seated.characters)
    .flatMap(({ id: characterId, items }) =>
      items
        .filter((item) => item.usage?.supply === 'food')
        .map(({ id: itemId }): CommandCall => ({ name: 'item.edit', args: { characterId, itemId, usage } })),
    )
    .reduce(play, seated)
}

const BACKGROUNDS = [
  { clanId: 'high-pinnacle', deity: 'karakan', spells: [] },
  { clanId: 'golden-dawn', deity: 'avanthe', spells: [] },
  { deity: 'hnalla', spells: [] },
  {
    clanId: 'white-crystal',
    deity: 'thumis',
    spells: ['light', 'heal-minor-wounds', 'esp', 'sleep', 'neutralize-poison', 'missile-of-mettalja'],
  },
]

/** That party with its clans, gods and spells, ready for whatever is rolled. */
export function sampleCampaign(world: World): Campaign {
  const state = sampleParty(world)
  return party(state)
    .flatMap(({ id }, seat): CommandCall[] => {
      const { clanId, deity, spells = [] } = BACKGROUNDS[seat] ?? {}
      const spellCall = (name: 'spell.learn' | 'spell.memorise') => (spellId: string) => ({
        name,
        args: { characterId: id, spellId },
      })
      return [
        { name: 'character.edit', args: { id, deity } },
        ...(clanId ? [{ name: 'clan.set' as const, args: { id, clanId } }] : []),
        ...spells.map(spellCall('spell.learn')),
        ...spells.slice(0, 1).map(spellCall('spell.memorise')),
      ]
    })
    .reduce(playing(world), state)
}
