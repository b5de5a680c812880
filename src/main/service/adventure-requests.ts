import { z } from 'zod'
import { pictureIn } from '#game/player-view/view'
import type { AdventureRequests } from '#ipc/adventure'
import { pictureFrom, type Picture } from '../storage/pictures'
import type { Dashboard } from './dashboard'
import type { RequestTable } from './request-table'

const decoded = (data: string): Picture => pictureFrom(Buffer.from(data, 'base64'))

/** Nothing, if there is no such picture or it is not this page's to see. */
export async function findPicture({ campaigns, players }: Dashboard, hash: string, page: 'referee' | 'player') {
  if (page === 'player' && hash !== pictureIn(players.view)) return undefined
  return campaigns.current?.picture(hash).catch(() => undefined)
}

export const adventureRequests: RequestTable<AdventureRequests> = {
  'picture.add': {
    argument: z.string(),
    handle: ({ campaigns }, data) => campaigns.required.addPicture(decoded(data)),
  },
}
