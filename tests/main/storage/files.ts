import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { produceWithPatches } from 'immer'
import { onTestFinished } from 'vitest'
import { newCampaign } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import type { Change } from '#ipc/contract'
import { CampaignFile } from '#main/storage/campaign-file'
import { writeNewCampaign } from '#main/storage/new-file'
import type { Migration } from '#main/storage/migrations'
import type { SaveListener } from '#main/storage/writer'
import { scratchFolder } from '../scratch'

export const HEADER = { kind: 'header', format: 'petal-screen', version: 1 }

export async function newFile(): Promise<string> {
  const path = join(await scratchFolder(), 'Night.petal')
  await writeNewCampaign(path, newCampaign('Night'))
  return path
}

export async function fileOf(...records: object[]): Promise<string> {
  const path = join(await scratchFolder(), 'Night.petal')
  await writeFile(path, records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  return path
}

export async function open(path: string, listener: Partial<SaveListener> = {}, migrations?: Migration[]) {
  const file = await CampaignFile.open(path, { status: () => {}, moved: () => {}, ...listener }, migrations)
  onTestFinished(() => file.close())
  return file
}

export async function reopen(file: CampaignFile): Promise<CampaignFile> {
  await file.close()
  return open(file.path)
}

export function act(file: CampaignFile, label: string, recipe: (draft: Campaign) => void): Change {
  const [state, patches, inverses] = produceWithPatches(file.state, (draft) => void recipe(draft))
  return file.commit(state, { label, patches, inverses, log: [{ time: state.clock, text: label }] })
}

export function tick(file: CampaignFile, times = 1): void {
  for (let left = times; left > 0; left--) act(file, `Minute ${file.state.clock + 1}`, (draft) => draft.clock++)
}

export const logOf = (file: CampaignFile): string[] => file.log.before(Infinity, 1e6).map(({ text }) => text)

export async function kindsIn(path: string): Promise<string[]> {
  const lines = (await readFile(path, 'utf8')).trimEnd().split('\n')
  return lines.map((line) => JSON.parse(line).kind)
}
