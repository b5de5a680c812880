import { copyFile, readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { CampaignFile } from '#main/storage/campaign-file'
import { MIGRATIONS, versionAfter } from '#main/storage/migrations'
import { span } from '../../game/table'
import { scratchFolder } from '../scratch'

const CURRENT = versionAfter(MIGRATIONS)
const fixture = (name: string) => resolve(import.meta.dirname, '../../fixtures', name)

// A fixture is never rewritten. A migration that moves a value changes the `.json` beside it, which lists what must survive.
it.each(span(1, CURRENT))('opens, whole, a campaign of format %i that uses every feature', async (version) => {
  const path = join(await scratchFolder(), 'Old.petal')
  await copyFile(fixture(`format-${version}.petal`), path)
  const held = JSON.parse(await readFile(fixture(`format-${version}.json`), 'utf8'))
  const file = await CampaignFile.open(path, { status() {}, moved() {} })

  expect(file.state).toMatchObject(held.state)
  expect(file.log.all().map(({ text }) => text)).toEqual(held.log)
  expect((await file.picture(held.picture)).type).toBe('image/png')
  if (version === CURRENT) {
    expect(file.history.redo).toMatch(/^Timer: Undone,/)
    while (file.history.undo) file.undo()
    expect(file.state.name).toBe('The Road to Fasíltum')
    expect(file.state.fights).toEqual({})
  }
  await file.close()
})
