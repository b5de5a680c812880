import { readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, it, onTestFinished, vi } from 'vitest'
import { scratchFolder } from '../scratch'
import { start } from './start'

async function playing(backupsFolder?: string) {
  const started = await start({ backupsFolder: backupsFolder ?? (await scratchFolder()) })
  const { service, campaign } = started
  await service.request('session.get')
  await service.request('campaign.create', 'Night')
  const { path } = campaign()
  const note = (text: string) => service.request('campaign.run', { name: 'log.note', args: { text } })
  const backups = async () => (await service.request('backups.list', path)).backups
  const restore = async (reason: string) =>
    service.request('backups.restore', { path, id: (await backups()).find((each) => each.reason === reason)?.id ?? '' })
  return { ...started, path, note, backups, restore, log: () => campaign().log.map(({ text }) => text) }
}

it('backs up soon after opening, every ten minutes of play and on closing, but never the same twice', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { service, path, note, backups } = await playing()
  const expectCount = (count: number) => vi.waitFor(async () => expect(await backups()).toHaveLength(count), 10_000)
  vi.advanceTimersByTime(5000)
  await expectCount(1)
  await note('One')
  vi.advanceTimersByTime(10 * 60_000)
  await expectCount(2)
  await note('Two')
  await service.request('campaign.close')
  await service.request('campaign.open', path)
  vi.advanceTimersByTime(30 * 60_000)
  await service.request('campaign.close')
  expect(await backups()).toHaveLength(3)
})

it('restores in place, and reverts the restore with undo intact', async () => {
  const { service, campaign, path, note, restore, log } = await playing()
  await note('Before')
  await service.request('backups.make')
  await note('After')
  await restore('requested')
  expect([campaign().path, log()]).toEqual([path, ['Before']])
  await note('Another way')
  await restore('before-restore')
  expect([log(), campaign().history.undo]).toEqual([['Before', 'After'], 'After'])
  await restore('before-restore')
  expect(log()).toEqual(['Before', 'Another way'])
})

it('refuses a backup that is damaged or unknown, and plays on', async () => {
  const { service, path, note, restore, log } = await playing()
  await service.request('backups.make')
  const { folder = '', backups } = await service.request('backups.list', path)
  await truncate(join(folder, backups[0]?.id ?? ''), 80)
  await note('After')
  await expect(restore('requested')).rejects.toThrow('is damaged')
  await expect(service.request('backups.restore', { path, id: 'campaign.json' })).rejects.toThrow('no longer there')
  await note('Still here')
  expect(log()).toEqual(['After', 'Still here'])
})

it('does not restore over what a sync client has put in the file', async () => {
  const { service, path, restore } = await playing()
  await service.request('backups.make')
  await writeFile(path, 'Theirs')
  await expect(restore('requested')).rejects.toThrow('Something else has changed')
  expect(await readFile(path, 'utf8')).toBe('Theirs')
})

it('offers the backups of a campaign that was deleted, even while it was open', async () => {
  const { service, campaign, path, note, restore, log } = await playing()
  await note('Last words')
  await service.whyUnsaved()
  await rm(path)
  await service.request('campaign.close')
  await expect(service.request('campaign.open', path)).rejects.toThrow('missing')
  expect(service.session.unopened).toMatchObject({ path, damaged: false })
  expect(await service.request('backups.campaigns')).toMatchObject([{ path, name: 'Night' }])
  await restore('automatic')
  expect([basename(campaign().path), log(), service.session.unopened]).toEqual([
    'Night (restored).petal',
    ['Last words'],
    undefined,
  ])
})

it('recovers a damaged file that was handed over without a path', async () => {
  const { service, folder, path, note, log } = await playing()
  for (const text of ['One', 'Two', 'Three']) await note(text)
  await service.request('campaign.close')
  const damaged = Buffer.from((await readFile(path, 'utf8')).replace('"label":"Two"', '"label"?'))
  await expect(service.openUpload('Old.petal', Readable.from([damaged]))).rejects.toThrow('line 4')
  await service.request('rescue.recover', 'around')
  expect(log()).toEqual(['One', 'Three'])
  expect(await readdir(folder)).toEqual(expect.arrayContaining(['Old.petal', 'Old (recovered).petal']))
})

it('says so when a file ends part of the way through an action', async () => {
  const { service, heard, path, note, log } = await playing()
  for (const text of ['One', 'Two']) await note(text)
  await service.request('campaign.close')
  await truncate(path, (await readFile(path)).length - 9)
  await service.request('campaign.open', path)
  expect([log(), heard('notice')]).toEqual([['One'], [expect.stringContaining('part of the way through')]])
})

it('says once that backups fail, and closes all the same', async () => {
  const notAFolder = join(await scratchFolder(), 'file')
  await writeFile(notAFolder, '')
  const { service, heard, path } = await playing(notAFolder)
  await service.request('campaign.close')
  await service.request('campaign.open', path)
  await service.request('campaign.close')
  expect(heard('notice')).toEqual([expect.stringContaining('The automatic backup failed')])
})
