import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { Refusal } from '#game/dice/refusal'
import type { Backup, BackedUpCampaign } from '#ipc/backup'
import { codeOf } from './problems'
import { EXTENSION } from './records'
import { thinnedOut } from './thinning'
import { safeStem, stemOf, writeWhole } from './whole-file'

const LABEL_FILE = 'campaign.json'
const labelSchema = z.object({ path: z.string(), name: z.string() })
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (\d+) (automatic|requested|before-restore)\.petal$/

async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return []
    throw error
  }
}

/** Backups on disk: a folder for each campaign file, of whole campaigns whose names say when and why they were made. */
export class BackupShelf {
  constructor(readonly root: string) {}

  folderFor(path: string): string {
    return join(this.root, `${safeStem(stemOf(path))} ${createHash('sha256').update(path).digest('hex').slice(0, 8)}`)
  }

  /** Newest first. */
  async list(path: string): Promise<Backup[]> {
    const folder = this.folderFor(path)
    const backups: Backup[] = []
    for (const id of await namesIn(folder)) {
      const [, hour, minute, second, clock, reason] = BACKUP_NAME.exec(id) ?? []
      const at = Date.parse(`${hour}:${minute}:${second}`)
      const found = at && (await stat(join(folder, id)).catch(() => undefined))
      if (found) backups.push({ id, at, clock: Number(clock), reason: reason as Backup['reason'], bytes: found.size })
    }
    return backups.sort((a, b) => b.at - a.at)
  }

  /** Every campaign that has a backup, whether or not its file is still there. Latest first. */
  async campaigns(): Promise<BackedUpCampaign[]> {
    const campaigns: BackedUpCampaign[] = []
    for (const folder of await namesIn(this.root)) {
      const label = await readFile(join(this.root, folder, LABEL_FILE), 'utf8')
        .then((text) => labelSchema.parse(JSON.parse(text)))
        .catch(() => undefined)
      const [latest] = label ? await this.list(label.path) : []
      if (label && latest) campaigns.push({ ...label, at: latest.at })
    }
    return campaigns.sort((a, b) => b.at - a.at)
  }

  async fileOf(path: string, id: string): Promise<string> {
    if (!(await this.list(path)).some((backup) => backup.id === id))
      throw new Refusal('That backup is no longer there.')
    return join(this.folderFor(path), id)
  }

  /** Has `write` fill a new backup. */
  async add(
    { path, name, clock, reason }: { path: string; name: string } & Pick<Backup, 'clock' | 'reason'>,
    write: (destination: string) => Promise<void>,
  ): Promise<void> {
    const folder = this.folderFor(path)
    const id = `${new Date().toISOString().replaceAll(':', '-')} ${clock} ${reason}${EXTENSION}`
    await mkdir(folder, { recursive: true })
    await writeWhole(join(folder, LABEL_FILE), [Buffer.from(JSON.stringify({ path, name }))])
    await write(join(folder, id))
  }

  /** Removes the backups that age has made needless, and any that a crash left half written. */
  async thin(path: string): Promise<void> {
    const folder = this.folderFor(path)
    const unfinished = (await namesIn(folder)).filter((name) => name.endsWith('.writing'))
    const needless = thinnedOut(await this.list(path), Date.now()).map(({ id }) => id)
    for (const name of [...unfinished, ...needless]) await rm(join(folder, name), { force: true })
  }
}
