import { MAX_PICTURE_BYTES, pictureUrl } from '#ipc/adventure'
import { bridge } from '../../bridge/referee'
import { inBase64 } from '../../ui/base64'
import { useNotices } from '../stores/notices'

export { pictureUrl }

const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif']
export const PICTURE_FILES = PICTURE_TYPES.join()

interface AddedPicture {
  hash: string
  width: number
  height: number
}

async function store(file: File): Promise<AddedPicture> {
  if (file.size > MAX_PICTURE_BYTES) throw new Error(`“${file.name}” is too large. A picture can be at most 25 MB.`)
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`“${file.name}” is not a PNG, JPEG, WebP or GIF picture, or is damaged.`)
  })
  const { width, height } = bitmap
  bitmap.close()
  return { hash: await bridge.request('picture.add', await inBase64(file)), width, height }
}

/** Puts a picture in the campaign file. A refusal is shown to the referee and comes back as `undefined`. */
export const addPicture = (file: File): Promise<AddedPicture | undefined> =>
  store(file).catch((error) => void useNotices().warn(error))

export async function fetchPicture(hash: string): Promise<Blob> {
  const response = await fetch(pictureUrl(hash))
  if (!response.ok) throw new Error('A picture is missing from the campaign file, or is damaged.')
  return response.blob()
}

/** A file's name without its ending, as a first name for what it holds. */
export const nameFrom = ({ name }: File): string =>
  name
    .replace(/\.\w+$/, '')
    .slice(0, 120)
    .trim() || 'Untitled'
