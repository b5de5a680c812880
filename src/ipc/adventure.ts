/** The page checks this before reading a file, and storage checks it again. */
export const MAX_PICTURE_BYTES = 25 * 2 ** 20

const PICTURES = '/pictures/'

/** A referee's page can fetch any of the campaign's pictures, and a player page only those that its view names. */
export const pictureUrl = (hash: string): string => PICTURES + hash

export const pictureAt = (path: string): string | undefined =>
  path.startsWith(PICTURES) ? path.slice(PICTURES.length) : undefined

export interface AdventureRequests {
  /** Takes the file's bytes in base 64, and returns the hash by which the campaign can name it. */
  'picture.add'(data: string): string
}
