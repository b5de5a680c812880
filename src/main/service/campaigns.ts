import { realpath } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import type { Unopened } from '#ipc/backup'
import { CampaignFile } from '../storage/campaign-file'
import { createAt, createIn, isFree, writeNewCampaign } from '../storage/new-file'
import { AlreadyOpen, Damaged } from '../storage/problems'
import { safeStem } from '../storage/whole-file'
import type { SaveListener } from '../storage/writer'
import { Backups } from './backups'
import type { Host } from './host'

interface Listener extends SaveListener {
  switched(how: 'opened' | 'restored'): void
  unopened(): void
  notice(text: string): void
}

/** Opens, makes and closes campaign files, one open at a time. Whatever fails leaves that one open. */
export class Campaigns {
  current: CampaignFile | undefined
  unopened: Unopened | undefined
  readonly backups: Backups

  constructor(
    private readonly host: Host,
    private readonly listener: Listener,
  ) {
    this.backups = new Backups(host.backupsFolder, listener.notice)
  }

  get required(): CampaignFile {
    if (!this.current) throw new Refusal('Open a campaign first.')
    return this.current
  }

  async open(path: string): Promise<void> {
    const real = await realpath(path).catch(() => path)
    if (this.current?.path === real) return
    await this.insistOnSaved()
    await this.switchTo(await this.openFile(real))
  }

  async choose(): Promise<void> {
    const { dialogs, settings, campaignsFolder } = this.host
    if (!dialogs) throw new Refusal('Name the campaign file to open.')
    const latest = settings.values.recent[0]
    const path = await dialogs.chooseCampaign(latest ? dirname(latest.path) : campaignsFolder)
    if (path) await this.open(path)
  }

  async openOrCreate(path: string): Promise<void> {
    if (await isFree(path)) await createAt(path)
    await this.open(path)
  }

  create(state: Campaign): Promise<void> {
    return this.add(this.host.campaignsFolder, safeStem(state.name), (path) => writeNewCampaign(path, state))
  }

  /** Has `write` make a new file, and opens it. One that will not open is removed, unless some of it may be recovered. */
  async add(folder: string, stem: string, write: (path: string) => Promise<void>): Promise<void> {
    await this.insistOnSaved()
    let added: CampaignFile | undefined
    let damage: Damaged | undefined
    await createIn(folder, stem, async (path) => {
      await write(path)
      try {
        added = await this.openFile(path)
      } catch (error) {
        if (!(error instanceof Damaged)) throw error
        damage = error
      }
    })
    if (damage) throw damage
    await this.switchTo(added)
  }

  /** Backs the open campaign up, then puts the one at `path` in its file. */
  async overwriteWith(path: string): Promise<void> {
    const file = this.required
    await file.whyUnsaved()
    if (file.status.state === 'failing')
      throw new Refusal('A backup cannot be restored while the campaign’s file cannot be written.')
    await this.backups.make(file, 'before-restore')
    await this.backups.leave(file)
    await file.overwriteWith(path).catch((error: unknown) => {
      this.backups.follow(file)
      throw error
    })
    await file.close()
    this.current = undefined
    this.listener.switched('restored')
    await this.switchTo(await this.openFile(file.path), 'restored')
  }

  async close(): Promise<void> {
    await this.insistOnSaved()
    await this.switchTo(undefined)
  }

  /** Lets go of the open campaign, saved or not. */
  async release(): Promise<void> {
    const file = this.current
    if (!file) return
    await file.whyUnsaved()
    await this.backups.leave(file)
    await file.close()
    this.current = undefined
  }

  /** If it will not open, the referee is offered whatever can be done about it. */
  private async openFile(path: string): Promise<CampaignFile> {
    try {
      return await CampaignFile.open(path, this.listener)
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof AlreadyOpen) throw error
      const damaged = error instanceof Damaged
      if (damaged || (await this.backups.list(path)).backups.length) {
        this.unopened = { path, reason: error.message, damaged }
        this.listener.unopened()
      }
      throw error
    }
  }

  private async insistOnSaved(): Promise<void> {
    const reason = await this.current?.whyUnsaved()
    if (reason) throw new Refusal(`The open campaign is not saved. ${reason} Save a copy of it first.`)
  }

  private async switchTo(next: CampaignFile | undefined, how: 'opened' | 'restored' = 'opened'): Promise<void> {
    await this.release()
    this.current = next
    this.unopened = undefined
    if (next) this.backups.follow(next)
    this.listener.switched(how)
    if (next?.wasTorn)
      this.listener.notice(
        `“${basename(next.path)}” ends part of the way through an action, so it opens at the one before.`,
      )
  }
}
