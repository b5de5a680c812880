import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { freeze } from 'immer'
import { checked } from '#game/campaign/engine'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import type { Ledger } from './ledger'
import { LockedFile } from './locked-file'
import { MIGRATIONS, versionAfter, type Migration } from './migrations'
import type { PictureShelf } from './pictures'
import { causeOf, Damaged, explained } from './problems'
import { Rebuild } from './rebuild'
import { MAX_CAMPAIGN_BYTES, versionIn } from './records'
import { scanLines } from './scan'

const HEADER_BYTES = 1024

export interface Contents {
  /** The format that the file is in. `state` is in the current one. */
  version: number
  state: Campaign
  ledger: Ledger
  pictures: PictureShelf
  /** How many action, undo and redo records the file holds. */
  actionCount: number
  /** The last record is whole but lacks its line break. */
  unterminated: boolean
  /** The file ends part of the way through a record. */
  torn: boolean
  /** `state` holds defaults that the file does not. */
  defaultsAdded: boolean
}

function isJson(bytes: Buffer): boolean {
  try {
    JSON.parse(bytes.toString())
    return true
  } catch {
    return false
  }
}

/** The format version of a file that this program can read. */
export async function readVersion(file: LockedFile, migrations: readonly Migration[]): Promise<number> {
  const name = basename(file.path)
  if (!file.size) throw new Refusal(`“${name}” is empty.`)
  const version = versionIn(await file.read(0, HEADER_BYTES), name)
  if (version > versionAfter(migrations))
    throw new Refusal(`“${name}” was saved by a newer version of Petal Screen. Update this one to open it.`)
  if (file.size > MAX_CAMPAIGN_BYTES) throw new Refusal(`“${name}” is too large: a campaign can be at most 1 GB.`)
  return version
}

export const migrated = (state: unknown, version: number, migrations: readonly Migration[]): unknown =>
  migrations.slice(version - 1).reduce<unknown>((older, migrate) => migrate(older), state)

/** Reads a campaign without changing a byte of it, and marks where its whole records end. */
export async function readCampaign(file: LockedFile, migrations: readonly Migration[]): Promise<Contents> {
  const damaged = (how: string, cause?: unknown): Damaged => new Damaged(file.path, how, cause)
  const version = await readVersion(file, migrations)

  const rebuild = new Rebuild()
  let unterminated: boolean
  let torn = false
  try {
    const tail = await scanLines(file, rebuild)
    // A picture is named only by later lines, so one that ends the file can go with the torn ones.
    unterminated = !tail.includes('{"kind":"picture"') && isJson(tail)
    if (unterminated) rebuild.line(tail)
    else {
      file.end = file.size - tail.length
      torn = !!tail.toString().trim()
    }
  } catch (error) {
    throw error instanceof Error && 'syscall' in error
      ? error
      : damaged(`line ${rebuild.lineNumber} cannot be read`, error)
  }
  if (rebuild.state === undefined) throw damaged('it ends before the campaign begins')

  const stored = migrated(rebuild.state, version, migrations)
  let state: Campaign
  try {
    state = freeze(checked(campaignSchema, stored), true)
  } catch (error) {
    throw damaged(`it holds a value that cannot be. ${causeOf(error)}`, error)
  }
  const { ledger, pictures, actionCount } = rebuild
  const defaultsAdded = !isDeepStrictEqual(state, stored)
  return { version, state, ledger, pictures, actionCount, unterminated, torn, defaultsAdded }
}

/** Refuses, saying why, unless the campaign at `path` would open. */
export async function checkOpens(path: string): Promise<void> {
  await explained('open', path, () => LockedFile.during(path, (file) => readCampaign(file, MIGRATIONS)))
}
