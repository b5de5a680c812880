import { MAX_PICTURE_BYTES } from '#ipc/adventure'
import { bridge } from '../../bridge/referee'
import { useNotices } from '../stores/notices'

export { pictureUrl } from '#ipc/adventure'

const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif']
export const PICTURE_FILES = PICTURE_TYPES.join()

export interface AddedPicture {
  hash: string
  width: number
  height: number
}

export function inBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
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
