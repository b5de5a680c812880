import { listed } from '#game/core/text'
import type { FightView, PlayerView, ShownGroup } from '#game/player-view/view'

/** Something on the display, with the words for it. It is news when its key was not there before. */
type Fact = [key: string, text: string]

const plain = (text: string): Fact => [text, text]
const counted = (number: number, name: string): string => (number > 1 ? `${name} (${number})` : name)
const fallenOf = ({ members }: ShownGroup): number => members.filter(({ state }) => state === 'fallen').length

function fightFacts({ groups, characters }: FightView): Fact[] {
  return [
    ...groups.map(({ name, ally, members }): Fact => {
      const verb = ally ? 'Fought beside' : 'Fought'
      return [`${verb} ${name}`, `${verb} ${counted(members.length, name)}`]
    }),
    ...characters.flatMap(({ name, hp, conditions }) => [
      ...conditions.map((condition) => plain(`${name}: ${condition}`)),
      ...(hp ? [] : [plain(`${name} fell`)]),
    ]),
  ]
}

function factsOf(view: PlayerView): Fact[] {
  switch (view.scene) {
    case 'fight':
      return fightFacts(view)
    case 'encounter': {
      const bands = view.bands.map(({ number, name }) => counted(number, name))
      return [view.sight ?? [], bands.length ? `Met ${listed(bands)}` : []].flat().map(plain)
    }
    case 'creature':
      return [plain(`Saw ${view.name}`)]
    case 'text':
    case 'handout':
      return [plain([view.title, view.text].filter(Boolean).join(': '))]
    case 'exploration':
      return [plain(`Came to: ${view.place ?? view.terrain}`)]
    default:
      return []
  }
}

const toll = ({ groups }: FightView): string[] =>
  groups.filter(fallenOf).map((group) => `${group.name}: ${fallenOf(group)} of ${group.members.length} fell`)

/** What the players learn as their display goes from one view to the next. It is given nothing else, so it can leak nothing. */
export function sightings(before: PlayerView, after: PlayerView): string[] {
  const known = new Set(factsOf(before).map(([key]) => key))
  const news = factsOf(after).flatMap(([key, text]) => (known.has(key) || !text ? [] : text))
  return before.scene === 'fight' && after.scene !== 'fight' ? [...toll(before), ...news] : news
}
