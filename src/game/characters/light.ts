import { choices, raise, type PromptTable } from '../core/prompts'
import { isDaytime } from '../core/time'
import { timersOf } from '../core/timers'
import { isBurning, isUsedUp, startNext } from '../items/items'
import { featureOf, party, type PartyGame, type PartyView } from './party'
import type { PartyState } from './schema'

import { carried, type Carried } from './belongings'

export const lights = (state: PartyState): Carried[] =>
  party(state).flatMap((character) => character.items.filter(isBurning).map((item) => ({ character, item })))

export function lightDies(game: PartyGame, ids: { characterId: string; itemId: string }): void {
  const light = carried(game.state, ids)
  if (light?.item.usage?.die !== 0) return
  delete light.item.inUse
  startNext(light.item)
  game.log?.(`${light.character.name}’s light goes out`)
  raise(game, { kind: 'dark', characterId: ids.characterId, itemId: ids.itemId })
}

export interface Lighting {
  dark: boolean
  /** Daylight, or each light and who carries it. */
  sources: string[]
  /** Those who see Nearby even so. */
  seeing: string[]
}

export const inDaylight = ({ place, clock }: PartyState): boolean => place.terrain !== 'underworld' && isDaytime(clock)

export function lightingOf({ state, book }: PartyView): Lighting {
  const sources = [
    ...(inDaylight(state) ? ['Daylight'] : []),
    ...lights(state).map(({ character, item }) => `${character.name}’s ${item.name.toLowerCase()}`),
    ...party(state).flatMap(({ name, conditions }) =>
      conditions.flatMap((each) => (each.light ? `${name}’s ${each.name}` : [])),
    ),
    ...timersOf(state).flatMap(({ light, label }) => (light ? label : [])),
  ]
  const seeing = party(state).flatMap((each) =>
    featureOf(book, each, 'dark-vision') || each.conditions.some(({ darkVision }) => darkVision) ? each.name : [],
  )
  return { dark: !sources.length, sources, seeing }
}

export const lightPrompts: PromptTable<PartyView, PartyGame, 'dark'> = {
  dark: {
    stands: ({ state }, prompt) => {
      const light = carried(state, prompt)
      return light && !light.item.inUse
    },
    describe(view, prompt) {
      const { character, item } = carried(view.state, prompt) as Carried
      return {
        title: `${character.name}’s light has gone out`,
        detail: lightingOf(view).dark ? 'The party is in the dark.' : 'There is other light.',
        choices: choices({ light: !isUsedUp(item) && `Light another (${item.quantity} left)`, leave: 'Leave it' }),
      }
    },
    answer(game, prompt, { choice }) {
      const { character, item } = carried(game.state, prompt) as Carried
      if (choice === 'leave' || isUsedUp(item)) return
      item.inUse = true
      game.log?.(`${character.name} lights another`)
    },
  },
}
