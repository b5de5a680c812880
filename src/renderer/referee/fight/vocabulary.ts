import { currentFight, groupsOf, parkedFights } from '#game/combat/fight'
import { RANGE_NAMES, RANGES } from '#game/core/terms'
import { fold } from '#game/core/text'
import type { Desk, Vocabulary } from '../command-line/intent'
import { plain, starting, unlisted } from '../command-line/words'
import { nextTurn } from './next-step'

const inFight = ({ view }: Desk): boolean => !!view.state.fightId

export const fightVocabulary: Vocabulary = {
  title: 'The whole fight',
  actions: [
    plain('end', 'End the fight', ({ screen }) => Object.assign(screen, { pane: 'fight', endingFight: true }), inFight),
    unlisted(plain('next', 'Next turn', ({ run }) => nextTurn(run), inFight)),
    plain('park', 'Park the fight', ({ run }) => run('fight.park', {}), inFight),
    {
      word: 'resume',
      label: 'Resume a parked fight',
      usage: ['resume'],
      read({ view, run }, rest) {
        const fight = parkedFights(view.state).find(({ name }) => fold(name).includes(fold(rest)))
        return fight && { preview: `Resume “${fight.name}”`, run: () => run('fight.resume', { id: fight.id }) }
      },
    },
    plain('morale', 'Check morale', ({ run }) => run('fight.morale', {}), inFight),
    {
      word: 'wake',
      label: 'Wake a dormant group',
      usage: ['wake'],
      read({ view: { state }, run }, rest) {
        const fight = currentFight(state)
        const group =
          fight &&
          groupsOf(state, fight).find(({ dormant, creature }) => dormant && fold(creature.name).includes(fold(rest)))
        return (
          group && {
            preview: `Wake ${group.creature.name}`,
            run: () => run('group.edit', { id: group.id, dormant: false }),
          }
        )
      },
    },
    {
      word: 'range',
      label: 'Move the first group of foes',
      usage: ['range close'],
      read({ view: { state }, run }, rest) {
        const fight = currentFight(state)
        const [group] = fight ? groupsOf(state, fight) : []
        const range = starting(RANGES, rest)
        return (
          group &&
          range && {
            preview: `${group.creature.name}: ${RANGE_NAMES[range]}`,
            run: () => run('group.edit', { id: group.id, range }),
          }
        )
      },
    },
  ],
}
