import { access, constants, mkdir, realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { newCampaign } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import type { Unopened } from '#ipc/backup'
import { CampaignFile, writeNewCampaign } from '../storage/campaign-file'
import { AlreadyOpen, codeOf, Damaged, explained } from '../storage/problems'
import { EXTENSION, MAX_CAMPAIGN_BYTES } from '../storage/records'
import { safeStem, stemOf, underFreeName, writeWhole } from '../storage/whole-file'
import type { SaveListener } from '../storage/writer'
import { Backups } from './backups'
import type { Host } from './host'

interface Listener extends SaveListener {
  switched(how: 'opened' | 'restored'): void
  unopened(): void
  notice(text: string): void
}

/** Opens, makes, copies and closes campaign files, one open at a time. Whatever fails leaves that one open. */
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
    const missing = await realpath(path).then(
      () => false,
      (error) => codeOf(error) === 'ENOENT',
    )
    if (missing)
      await explained('create', path, async () => {
        await mkdir(dirname(path), { recursive: true })
        await writeNewCampaign(path, newCampaign(safeStem(stemOf(path))))
      })
    await this.open(path)
  }

  create(state: Campaign): Promise<void> {
    return this.addTo(this.host.campaignsFolder, safeStem(state.name), (path) => writeNewCampaign(path, state))
  }

  /** Opens a copy of a file that has no path to give, as in a browser. */
  async receive(fileName: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    let copyName = fileName
    try {
      await this.addTo(this.host.campaignsFolder, safeStem(stemOf(fileName)), (path) => {
        copyName = basename(path)
        return writeWhole(path, withinLimit(bytes))
      })
    } catch (error) {
      if (error instanceof Damaged || !(error instanceof Refusal)) throw error
      // The copy is gone again, and the referee knows the file by its own name.
      throw new Refusal(error.message.replace(copyName, () => fileName))
    }
  }

  /** Has `write` make a new campaign beside `original`, or in the campaigns folder if that cannot be, and opens it. */
  async openBeside(original: string, suffix: string, write: (path: string) => Promise<void>): Promise<void> {
    const folder = await access(dirname(original), constants.W_OK).then(
      () => dirname(original),
      () => this.host.campaignsFolder,
    )
    await this.addTo(folder, `${stemOf(original)} (${suffix})`, write)
  }

  saveCopy(): Promise<string | undefined> {
    const file = this.required
    return this.saveAnew(`${stemOf(file.path)} ${today()}`, (path) => file.saveCopy(path))
  }

  async saveElsewhere(): Promise<void> {
    const file = this.required
    await this.saveAnew(`${stemOf(file.path)} (continued)`, (path) => file.goOnAt(path))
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

  /** A new file that will not open is removed again, unless something may be recovered from it. */
  private async addTo(folder: string, stem: string, write: (path: string) => Promise<void>): Promise<void> {
    await this.insistOnSaved()
    let added: CampaignFile | undefined
    let damage: Damaged | undefined
    await this.inFolder(folder, stem, async (path) => {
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

  /** Asks where, if the host can. Returns the path, or nothing if the dialog was cancelled. */
  private async saveAnew(stem: string, write: (path: string) => Promise<void>): Promise<string | undefined> {
    const file = this.required
    const { dialogs, campaignsFolder } = this.host
    const folder = file.status.state === 'failing' ? campaignsFolder : dirname(file.path)
    if (!dialogs) return this.inFolder(folder, stem, write)
    const path = await dialogs.chooseCopy(join(folder, stem + EXTENSION))
    if (path) await write(await realpath(path).catch(() => path))
    return path
  }

  private inFolder(folder: string, stem: string, write: (path: string) => Promise<void>): Promise<string> {
    return explained('save', stem + EXTENSION, async () => {
      await mkdir(folder, { recursive: true })
      return underFreeName(folder, stem, write)
    })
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

async function* withinLimit(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_CAMPAIGN_BYTES) throw new Refusal('A campaign can be at most 1 GB.')
    yield chunk
  }
}

/** The local date, as 2026-03-09. */
function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
