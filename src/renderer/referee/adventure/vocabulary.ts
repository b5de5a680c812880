import { areasOf, titleOfArea } from '#game/adventures/areas'
import { hasFoesAwake } from '#game/adventures/occupants'
import { fold } from '#game/core/text'
import type { Action, Desk, Vocabulary } from '../command-line/intent'
import { plain } from '../command-line/words'
import { useAdventures } from './store'

/** By its key or the start of its name, in the adventure that is open. */
function findArea({ view }: Desk, typed: string) {
  const { adventure } = useAdventures()
  const wanted = fold(typed)
  const areas = adventure && wanted ? areasOf(view.state, adventure.id) : []
  return areas.find(({ key }) => fold(key) === wanted) ?? areas.find(({ name }) => fold(name).startsWith(wanted))
}

const goingIn =
  (fighting: boolean): Action['read'] =>
  (desk, rest) => {
    const area = findArea(desk, rest)
    if (!area) return !!rest && /^\d/.test(rest) && { preview: `There is no area ${rest} in the open adventure.` }
    const { id } = area
    if (fighting && hasFoesAwake(desk.view.state, area))
      return { preview: `Enter and fight: ${titleOfArea(area)}`, run: () => desk.run('area.fight', { id }) }
    return {
      preview: `Enter ${titleOfArea(area)}`,
      run: async () => (await desk.run('area.enter', { id })) && useAdventures().openArea(id),
    }
  }

export const adventureVocabulary: Vocabulary = {
  title: 'Adventure',
  actions: [
    { word: 'area', label: 'Enter an area, and start its fight', usage: ['area 8'], read: goingIn(true) },
    { word: 'visit', label: 'Enter an area without a fight', usage: ['visit 12'], read: goingIn(false) },
    plain('explore', 'Show the players the time, the light and the party', ({ session }) =>
      session.show({ kind: 'exploration' }),
    ),
  ],
  findables: {
    adventures: ({ id, name }) => ({ name, what: 'adventure', open: () => useAdventures().openAdventure(id) }),
    areas: ({ id, name }) => ({ name, what: 'area', open: () => useAdventures().openArea(id) }),
    maps: ({ id, name }) => ({ name, what: 'map', open: () => useAdventures().openPicture('maps', id) }),
    handouts: ({ id, title }) => ({
      name: title,
      what: 'handout',
      open: () => useAdventures().openPicture('handouts', id),
    }),
  },
}
