import { picturesOf } from '#game/adventures/transfer'
import { bridge } from '../../bridge/referee'
import { inBase64 } from '../../ui/base64'
import { download } from '../../ui/download'
import { added } from '../stores/added'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { addPicture, fetchPicture, nameFrom } from './pictures'
import { useAdventures } from './store'

export const ADVENTURE_FILES = '.json'
const MAX_ADVENTURE_BYTES = 200 * 2 ** 20
const MAX_WRITTEN_BYTES = 20 * 2 ** 20
const MAX_PICTURE_TEXT = 35_000_000
const TOO_LARGE = 'An adventure’s file can be at most 200 MB: 25 MB for each picture, and 20 MB for the rest.'

async function save(id: string): Promise<void> {
  const file = await bridge.request('adventure.export', id)
  const blobs = await Promise.all(picturesOf(file).map(fetchPicture))
  if (blobs.reduce((total, { size }) => total + (size * 4) / 3, JSON.stringify(file).length) > MAX_ADVENTURE_BYTES)
    throw new Error(TOO_LARGE)
  download(
    `${file.name}.adventure.json`,
    JSON.stringify({ ...file, pictures: await Promise.all(blobs.map(inBase64)) }, null, 1),
  )
}

async function load(file: File): Promise<void> {
  if (file.size > MAX_ADVENTURE_BYTES) throw new Error(TOO_LARGE)
  const { pictures = [], ...adventure } = Object(await new Response(file).json().catch(() => undefined))
  if (adventure.format !== 'petal-adventure' || !Array.isArray(pictures))
    throw new Error(`“${file.name}” is not an adventure exported from Petal Screen, or is damaged.`)
  const texts = pictures.map(String)
  if (JSON.stringify(adventure).length > MAX_WRITTEN_BYTES || texts.some(({ length }) => length > MAX_PICTURE_TEXT))
    throw new Error(TOO_LARGE)
  for (const data of texts) await bridge.request('picture.add', data)
  await bridge.request('adventure.import', adventure)
}

/** Runs whatever adds an adventure, and turns to it. */
export async function addAdventure(action: () => Promise<unknown>): Promise<void> {
  const id = await added('adventures', () => action().catch(useNotices().warn))
  if (id) useAdventures().openAdventure(id)
}

export const exportAdventure = (id: string): Promise<void> => save(id).catch(useNotices().warn)
export const importAdventure = (file: File): Promise<void> => addAdventure(() => load(file))

export async function addPictureAs(kind: 'maps' | 'handouts', file: File): Promise<void> {
  const [campaign, adventures] = [useCampaign(), useAdventures()]
  const stored = await addPicture(file)
  if (!stored) return
  const { hash: picture, ...size } = stored
  const common = { adventureId: adventures.adventure?.id, picture }
  const id = await added(kind, () =>
    kind === 'maps'
      ? campaign.run('map.add', { ...common, ...size, name: nameFrom(file) })
      : campaign.run('handout.add', { ...common, title: nameFrom(file) }),
  )
  if (id) adventures.openPicture(kind, id)
}

/** An adventure's file is imported. A picture becomes a handout on that tab, and a map anywhere else. */
export async function takeFiles(files: File[]): Promise<void> {
  const kind = useAdventures().tab === 'handouts' ? 'handouts' : 'maps'
  for (const file of files) await (/\.json$/i.test(file.name) ? importAdventure(file) : addPictureAs(kind, file))
}
