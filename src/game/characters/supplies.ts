import { addCondition, hasConditions, removeConditions } from '../core/conditions'
import type { ConditionRule } from '../core/effects'
import { entriesWhere, removeWhere } from '../core/play'
import { notify, raise, type PromptOf, type PromptTable } from '../core/prompts'
import { ROUND } from '../core/time'
import { startTimer } from '../core/timers'
import { describeUsage, usageAfter } from '../dice/usage'
import { hasRunOutOf, isUsedUp, startNext, supplyOf } from '../items/items'
import type { Supply } from '../library/terms'
import { party, type PartyGame, type PartyView } from './party'
import type { Character, PartyState } from './schema'

import { carried, type Carried } from './belongings'

/** Rolls an item's usage die, or takes word of whether it came up 1 or 2. */
export function useItem(game: PartyGame, { character, item }: Carried, result?: number | boolean): void {
  const { usage } = item
  if (!usage?.die) return
  const before = usage.die
  usage.die = usageAfter(before, typeof result === 'boolean' ? (result ? 1 : 3) : game.dice(before, result))
  const change = usage.die === before ? `still Ud${before}` : `Ud${before} → ${describeUsage(usage.die)}`
  game.log?.(`${character.name}’s ${item.name.toLowerCase()}: ${change}`)
  if (usage.die) return
  if (usage.supply !== 'light') return startNext(item)
  startTimer(game, ROUND, {
    label: `${character.name}’s light goes out`,
    event: { kind: 'light-dies', characterId: character.id, itemId: item.id },
  })
}

export function askUsage(game: PartyGame, title: string, list: Carried[]): void {
  const items = list.map(({ character, item }) => ({ characterId: character.id, itemId: item.id }))
  if (items.length) raise(game, { kind: 'usage', title, items })
}

export const suppliesOf = (characters: Character[], supply: Supply): Carried[] =>
  characters.flatMap((character) => {
    const item = supplyOf(character.items, supply)
    return item ? { character, item } : []
  })

const GOING_WITHOUT: ['food' | 'drink', ConditionRule][] = [
  ['food', { name: 'Hungry', edges: [{ edge: 'disadvantage' }] }],
  ['drink', { name: 'Thirsty', edges: [{ edge: 'disadvantage' }] }],
]

const isProvidedFor = ({ place }: PartyState, { conditions }: Character): boolean =>
  place.terrain === 'town' || conditions.some(({ nourishes }) => nourishes)

const goesWithout = (state: PartyState, character: Character, supply: Supply): boolean =>
  !isProvidedFor(state, character) && hasRunOutOf(character.items, supply)

/** Hunger and thirst end as soon as there is something to be had, however it came. */
export function relieveWant(state: PartyState): void {
  for (const character of entriesWhere(state.characters, hasConditions))
    for (const [supply, lack] of GOING_WITHOUT)
      removeConditions(
        state,
        character,
        ({ name, cause }) => name === lack.name && cause?.name === supply && !goesWithout(state, character, supply),
      )
}

/** A day's food and drink. A town provides. */
export function feedParty(game: PartyGame, rollsItself: boolean): void {
  const { state } = game
  const fending = party(state).filter((character) => !isProvidedFor(state, character))
  for (const [supply, lack] of GOING_WITHOUT) {
    const title = `The day’s ${supply}`
    // Yesterday's is rolled if it was never answered, or nobody would go hungry on time.
    const owed = state.prompts.filter(
      (each): each is PromptOf<'usage'> => each.kind === 'usage' && each.title === title,
    )
    removeWhere(state.prompts, (each) => each.kind === 'usage' && each.title === title)
    for (const prompt of owed) for (const each of stillOwed(state, prompt)) useItem(game, each)
    for (const character of party(state)) {
      if (goesWithout(state, character, supply) && !character.conditions.some(({ name }) => name === lack.name)) {
        addCondition(game, character, lack, { name: character.name, cause: { name: supply } })
        game.log?.(`${character.name} has no ${supply} left`)
        notify(game, `${character.name} has no ${supply} left`, 'Disadvantage on every test until there is some.')
      }
    }
    const eaten = suppliesOf(fending, supply)
    if (rollsItself) for (const each of eaten) useItem(game, each)
    else askUsage(game, title, eaten)
  }
}

const stillOwed = (state: PartyState, { items }: PromptOf<'usage'>): Carried[] =>
  items.flatMap((ids) => carried(state, ids) ?? []).filter(({ item }) => !isUsedUp(item))

export const supplyPrompts: PromptTable<PartyView, PartyGame, 'usage'> = {
  usage: {
    stands: ({ state }, prompt) => stillOwed(state, prompt).length,
    describe: ({ state }, prompt) => ({
      title: prompt.title,
      detail: 'Who rolled 1 or 2?',
      picks: {
        options: stillOwed(state, prompt).map(({ character, item }) => ({
          id: item.id,
          key: `${character.seat}`,
          label: `${character.name} d${item.usage?.die}`,
        })),
        confirm: 'Done',
      },
      dice: 'dice by seat',
    }),
    answer(game, prompt, { picked, numbers }) {
      stillOwed(game.state, prompt).forEach((each, index) =>
        useItem(game, each, picked ? picked.includes(each.item.id) : numbers?.[index]),
      )
    },
  },
}
