import { z } from 'zod'
import { exportAdventure, picturesOf } from '#game/adventures/transfer'
import { idSchema } from '#game/core/value-schema'
import { Refusal } from '#game/dice/refusal'
import { picturesIn } from '#game/player-view/view'
import { packed } from '#game/workshop/packing'
import { packedAdventureSchema, type PackedAdventure } from '#game/workshop/schema'
import type { AdventureRequests } from '#ipc/adventure'
import included from '#resources/adventures/avanthes-ample-bosom.json'
import { hashOf, pictureFrom, type Picture } from '../storage/pictures'
import type { Dashboard } from './dashboard'
import type { RequestTable } from './request-table'
import { boxSchema } from './scene-schema'

const decoded = (data: string): Picture => pictureFrom(Buffer.from(data, 'base64'))

/** Nothing, if there is no such picture or it is not this page's to see. */
export async function findPicture({ campaigns, players }: Dashboard, hash: string, page: 'referee' | 'player') {
  if (page === 'player' && !picturesIn(players.view).includes(hash)) return undefined
  if (hash === players.mapCopy?.picture) return players.mapCopy.file
  return campaigns.current?.picture(hash).catch(() => undefined)
}

/** A file has hundreds of fields called `name`, so a refusal gives the whole way to the one at fault. */
function adventureIn(given: unknown): PackedAdventure {
  const { data, error } = packedAdventureSchema.safeParse(given)
  if (data) return data
  const [issue] = error.issues
  const way = issue?.path.map((key) => (typeof key === 'number' ? ` no. ${key + 1}` : `, ${String(key)}`)).join('')
  throw new Refusal(`Check the adventure’s file${way}: ${issue?.message}.`)
}

async function bringIn(dashboard: Dashboard, given: unknown): Promise<void> {
  const file = adventureIn(given)
  const campaign = dashboard.campaigns.required
  for (const hash of picturesOf(file))
    await campaign.picture(hash).catch(() => {
      throw new Refusal('One of that adventure’s pictures is missing from its file, or is damaged.')
    })
  dashboard.run({ name: 'adventure.import', args: { file } })
}

export const adventureRequests: RequestTable<AdventureRequests> = {
  'picture.add': {
    argument: z.string(),
    handle: ({ campaigns }, data) => campaigns.required.addPicture(decoded(data)),
  },
  'map.project': {
    argument: z.strictObject({ id: idSchema, copy: z.strictObject({ data: z.string(), box: boxSchema }).optional() }),
    handle({ players }, { id, copy }) {
      const file = copy && decoded(copy.data)
      players.mapCopy = file && { id, file, box: copy.box, picture: hashOf(file.bytes) }
      players.update()
    },
  },
  'adventure.include': { argument: z.undefined(), handle: (dashboard) => bringIn(dashboard, included) },
  'adventure.export': {
    argument: idSchema,
    handle: ({ campaigns, library }, id) => packed(exportAdventure(campaigns.required.state, library, id), library.own),
  },
  'adventure.import': { argument: z.unknown(), handle: bringIn },
}
