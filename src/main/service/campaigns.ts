import { mkdir, realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { newCampaign } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import { CampaignFile, writeNewCampaign } from '../storage/campaign-file'
import { codeOf, explained } from '../storage/problems'
import { EXTENSION, MAX_CAMPAIGN_BYTES } from '../storage/records'
import { safeStem, stemOf, underFreeName, writeWhole } from '../storage/whole-file'
import type { SaveListener } from '../storage/writer'
import type { Host } from './host'

/** Opens, makes, copies and closes campaign files, one open at a time. Whatever fails leaves that one open. */
export class Campaigns {
  current: CampaignFile | undefined

  constructor(
    private readonly host: Host,
    private readonly listener: SaveListener & { switched(): void },
  ) {}

  get required(): CampaignFile {
    if (!this.current) throw new Refusal('Open a campaign first.')
    return this.current
  }

  async open(path: string): Promise<void> {
    if (this.current?.path === (await explained('open', path, () => realpath(path)))) return
    await this.insistOnSaved()
    await this.switchTo(await CampaignFile.open(path, this.listener))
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
    return this.addToFolder(state.name, (path) => writeNewCampaign(path, state))
  }

  /** Opens a copy of a file that has no path to give, as in a browser. */
  async receive(fileName: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    let copyName = fileName
    try {
      await this.addToFolder(stemOf(fileName), (path) => {
        copyName = basename(path)
        return writeWhole(path, withinLimit(bytes))
      })
    } catch (error) {
      // The copy is gone again, and the referee knows the file by its own name.
      throw error instanceof Refusal ? new Refusal(error.message.replace(copyName, () => fileName)) : error
    }
  }

  async saveCopy(): Promise<string | undefined> {
    const file = this.required
    const { dialogs, campaignsFolder } = this.host
    const folder = file.status.state === 'failing' ? campaignsFolder : dirname(file.path)
    const stem = `${stemOf(file.path)} ${today()}`
    if (!dialogs) return this.inFolder(folder, stem, (path) => file.saveCopy(path))
    const path = await dialogs.chooseCopy(join(folder, stem + EXTENSION))
    if (path) await file.saveCopy(await realpath(path).catch(() => path))
    return path
  }

  async close(): Promise<void> {
    await this.insistOnSaved()
    await this.switchTo(undefined)
  }

  private async addToFolder(name: string, write: (path: string) => Promise<void>): Promise<void> {
    await this.insistOnSaved()
    let added: CampaignFile | undefined
    await this.inFolder(this.host.campaignsFolder, safeStem(name), async (path) => {
      await write(path)
      added = await CampaignFile.open(path, this.listener)
    })
    await this.switchTo(added)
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

  private async switchTo(next: CampaignFile | undefined): Promise<void> {
    await this.current?.close()
    this.current = next
    this.listener.switched()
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
