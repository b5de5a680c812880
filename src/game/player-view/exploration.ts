import type { CampaignView } from '../campaign/game'
import { party } from '../characters/party'
import { lightingOf } from '../characters/light'
import { capitalised } from '../core/text'
import { describeClock } from '../core/time'
import { shownConditions } from './conditions'
import type { ExplorationView } from './view'

export function explorationView({ state, book }: CampaignView): ExplorationView {
  const characters = party(state).map((each) => ({
    ...each,
    conditions: each.conditions.filter(({ secret }) => !secret),
  }))
  // The players know that they can see, but a timer's label is the referee's.
  const timers = Object.values(state.timers).flatMap((timer) => (timer.light ? { ...timer, label: 'Other light' } : []))
  const byId = <Entry extends { id: string }>(entries: Entry[]) =>
    Object.fromEntries(entries.map((each) => [each.id, each]))
  const { dark, sources, seeing } = lightingOf({
    book,
    state: { ...state, characters: byId(characters), timers: byId(timers) },
  })
  const area = state.areas[state.areaId ?? '']
  // The referee may have moved the party out by its terrain alone.
  const place = area && area.depth > 0 === (state.place.terrain === 'underworld') && area.shownAs
  return {
    scene: 'exploration',
    time: describeClock(state.clock),
    terrain: state.place.terrain === 'clear' ? 'Open country' : capitalised(state.place.terrain),
    ...(place && { place }),
    lights: [...new Set(sources)],
    seeing: dark ? seeing : [],
    characters: characters.map(({ name, seat, hp, maxHp, conditions }) => ({
      name,
      seat,
      hp,
      maxHp,
      ...shownConditions(conditions),
    })),
  }
}
