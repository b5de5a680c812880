import { lstat, mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { newCampaign } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import { MIGRATIONS, versionAfter } from './migrations'
import { codeOf, explained } from './problems'
import { EXTENSION, headerLine } from './records'
import { joined, snapshotLine } from './whole-campaign'
import { safeStem, stemOf, underFreeName, writeWhole } from './whole-file'

export const writeNewCampaign = (path: string, state: Campaign): Promise<void> =>
  writeWhole(path, [joined([headerLine(versionAfter(MIGRATIONS)), snapshotLine(state)])])

/** A link to a drive that is unplugged still takes up its name. */
export const isFree = (path: string): Promise<boolean> =>
  lstat(path).then(
    () => false,
    (error) => codeOf(error) === 'ENOENT',
  )

/** An empty campaign, named after its file. */
export const createAt = (path: string): Promise<void> =>
  explained('create', path, async () => {
    await mkdir(dirname(path), { recursive: true })
    await writeNewCampaign(path, newCampaign(safeStem(stemOf(path))))
  })

/** Has `write` fill a file under a name not yet taken, in a folder made if need be. Returns its path. */
export const createIn = (folder: string, stem: string, write: (path: string) => Promise<void>): Promise<string> =>
  explained('save', stem + EXTENSION, async () => {
    await mkdir(folder, { recursive: true })
    return underFreeName(folder, stem, write)
  })
