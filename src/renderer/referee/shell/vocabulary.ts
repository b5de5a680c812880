import type { Scene } from '#game/core/scene'
import type { Desk, Vocabulary } from '../command-line/intent'
import { plain, unlisted } from '../command-line/words'
import { useCampaign } from '../stores/campaign'

function sceneAtHand({ view: { state }, screen }: Desk): Scene | undefined {
  const id = state.encounterId
  if (id && (screen.pane === 'encounter' || !state.fightId)) return { kind: 'encounter', id }
  return state.fightId ? { kind: 'fight' } : undefined
}

export const shellVocabulary: Vocabulary = {
  title: 'The display and the log',
  actions: [
    {
      word: 'show',
      label: 'Show the players the encounter, or the fight',
      usage: ['show'],
      read(desk, rest) {
        if (rest) return false
        const scene = sceneAtHand(desk)
        return scene ? () => desk.session.show(scene) : { preview: 'There is no encounter or fight to show.' }
      },
    },
    plain('display', 'Open the player display', ({ session }) => session.openDisplay()),
    plain('title', 'Show the title card', ({ session }) => session.show({ kind: 'title' })),
    {
      word: 'note',
      label: 'Write in the log',
      usage: ['note …'],
      read: ({ run }, text) => (text ? () => run('log.note', { text }) : {}),
    },
    ...[
      plain('blackout', 'Blackout, or lift it', ({ session }) => session.toggleBlackout()),
      plain('undo', 'Undo', () => useCampaign().step('undo')),
      plain('redo', 'Redo', () => useCampaign().step('redo')),
      ...['keys', 'help'].map((word) => plain(word, 'Show every key', ({ screen }) => (screen.sheet = 'keys'))),
    ].map(unlisted),
  ],
}
