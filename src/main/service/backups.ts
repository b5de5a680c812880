import { stat } from 'node:fs/promises'
import pLimit from 'p-limit'
import { Refusal } from '#game/dice/refusal'
import type { BackedUpCampaign, Backup } from '#ipc/backup'
import type { Reply } from '#ipc/contract'
import { BackupShelf } from '../storage/backup-shelf'
import type { CampaignFile } from '../storage/campaign-file'
import { causeOf, explained } from '../storage/problems'

/** Long enough after opening for the pages to have drawn themselves. */
const FIRST_BACKUP_MS = 5000
const BACKUP_INTERVAL_MS = 10 * 60_000

/** Backs up the open campaign: soon after it opens, every ten minutes of play, and as it closes. */
export class Backups {
  private readonly shelf: BackupShelf | undefined
  private readonly inTurn = pLimit(1)
  private timer: NodeJS.Timeout | undefined
  private revisionKept = 0
  private problem: string | undefined

  constructor(
    folder: string | undefined,
    private readonly warn: (problem: string) => void,
  ) {
    this.shelf = folder ? new BackupShelf(folder) : undefined
  }

  follow(file: CampaignFile): void {
    this.revisionKept = 0
    const wait = (delay: number): void => {
      this.timer = setTimeout(() => {
        wait(BACKUP_INTERVAL_MS)
        void this.keepUp(file)
      }, delay).unref()
    }
    wait(FIRST_BACKUP_MS)
  }

  /** Resolves once the file may be closed. */
  async leave(file: CampaignFile): Promise<void> {
    clearTimeout(this.timer)
    await this.keepUp(file)
  }

  make(file: CampaignFile, reason: Backup['reason']): Promise<void> {
    return this.inTurn(() => explained('back up', file.path, () => this.add(file, reason)))
  }

  async list(path: string): Promise<Reply<'backups.list'>> {
    const backups = await explained('list the backups of', path, async () => (await this.shelf?.list(path)) ?? [])
    return { folder: this.shelf?.folderFor(path), backups, problem: this.problem }
  }

  async campaigns(): Promise<BackedUpCampaign[]> {
    return (await this.shelf?.campaigns()) ?? []
  }

  fileOf(path: string, id: string): Promise<string> {
    return this.required.fileOf(path, id)
  }

  private get required(): BackupShelf {
    if (!this.shelf) throw new Refusal('There is no folder for backups.')
    return this.shelf
  }

  /** A backup that fails never stops play. The referee is told once. */
  private keepUp(file: CampaignFile): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (!this.shelf || !(await this.isDue(file))) return
        await this.add(file, 'automatic')
        await this.shelf.thin(file.path)
      } catch (error) {
        const problem = `The automatic backup failed: ${causeOf(error)}.`
        if (problem !== this.problem) this.warn((this.problem = problem))
      }
    })
  }

  /** It has changed since the latest backup, here or somewhere else. */
  private async isDue(file: CampaignFile): Promise<boolean> {
    if (file.revision) return file.revision !== this.revisionKept
    const [latest] = await this.required.list(file.path)
    const found = await stat(file.path).catch(() => undefined)
    return !latest || !found || Math.floor(found.mtimeMs) > latest.at
  }

  private async add(file: CampaignFile, reason: Backup['reason']): Promise<void> {
    const { path, revision, state } = file
    await this.required.add({ path, name: state.name, clock: state.clock, reason }, (to) => file.backUpTo(to))
    this.revisionKept = revision
    this.problem = undefined
  }
}
