import type { Box } from '#game/core/scene'
import type { PackedAdventure } from '#game/workshop/schema'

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
  /** Gives the players the masked copy of the map on show, in base 64, or nothing if none of it is revealed. */
  'map.project'(projection: { id: string; copy?: { data: string; box: Box } }): void
  /** Adds the adventure that comes with Petal Screen. */
  'adventure.include'(): void
  'adventure.export'(id: string): PackedAdventure
  /** Its pictures must have been added first. */
  'adventure.import'(file: unknown): void
}
