import { mkdir, readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { applyPatches } from 'immer'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { CommandCall } from '#game/campaign/commands'
import { createWorld } from '#main/service/world'
import { scratchFolder } from '../scratch'
import { act, kindsIn, newFile, open } from '../storage/files'
import { start } from './start'

const addFoes: CommandCall = { name: 'fight.add', args: { creature: 'mrur', count: 3 } }
const rename = (name: string): CommandCall => ({ name: 'campaign.rename', args: { name } })

describe('campaigns', () => {
  it('get file names not yet taken, and keep their place in the recent list when renamed', async () => {
    const { service, heard } = await start()
    await service.request('campaign.create', 'Night')
    await service.request('campaign.create', 'Night')
    await service.request('campaign.run', rename('Day'))
    const recent = heard('session')
      .at(-1)
      ?.recent.map(({ name, path }) => `${name}: ${basename(path)}`)
    expect(recent).toEqual(['Day: Night 2.petal', 'Night: Night.petal'])
  })

  it('stay open when another fails to open', async () => {
    const { service, folder, campaign } = await start()
    await service.request('campaign.create', 'Night')
    await writeFile(join(folder, 'notes.txt'), 'Notes')
    await expect(service.request('campaign.open', join(folder, 'notes.txt'))).rejects.toThrow('not a Petal Screen')
    await service.request('campaign.open', campaign().path)
    await service.request('campaign.run', rename('Still here'))
    expect(campaign().state.name).toBe('Still here')
  })

  it('cannot be left unsaved until there is a copy', async () => {
    const { service, campaign } = await start()
    const drive = await scratchFolder()
    await service.openAtLaunch(join(drive, 'Night.petal'))
    await rm(drive, { recursive: true })
    await service.request('campaign.run', rename('Rescued'))
    await expect(service.request('campaign.close')).rejects.toThrow('Save a copy')
    const copy = await service.request('campaign.saveCopy')
    expect(copy).toMatch(/Night \d{4}-\d\d-\d\d\.petal$/)
    await service.request('campaign.open', copy)
    expect(campaign()).toMatchObject({ state: { name: 'Rescued' }, save: { state: 'saved' } })
  })

  it('leave alone a link to a campaign on a drive that is unplugged', async () => {
    const { service, folder } = await start()
    const [link, target] = [join(folder, 'Night.petal'), join(folder, 'Drive', 'Night.petal')]
    await symlink(target, link)
    expect(await service.openAtLaunch(link)).toBe('Could not open “Night.petal”: the file or its folder is missing.')
    expect(await readlink(link)).toBe(target)
  })

  it('tell the page once why the file named at launch did not open', async () => {
    const { service, folder } = await start()
    await mkdir(join(folder, 'Maps'))
    await service.openAtLaunch(join(folder, 'Maps'))
    expect((await service.request('session.get')).notice).toBe('“Maps” is a folder, not a campaign.')
    expect((await service.request('session.get')).notice).toBeUndefined()
  })
})

describe('play', () => {
  it('keeps the page and the file in step, there and back again', async () => {
    const { service, heard, campaign } = await start()
    await service.request('campaign.sample')
    const { state: first, path } = campaign()
    await service.request('campaign.run', { name: 'encounter.roll', args: {} })
    await service.request('campaign.run', addFoes)
    for (let left = 10; left > 0; left--) await service.request('campaign.run', { name: 'fight.next', args: {} })
    const last = campaign()
    const patches = JSON.parse(JSON.stringify(heard('change').flatMap((change) => change.patches)))
    expect(applyPatches(first, patches)).toEqual(last.state)

    await service.request('campaign.close')
    await service.request('campaign.open', path)
    expect(campaign()).toEqual({ ...last, save: { state: 'saved' }, recapDue: true })
    expect(service.view.scene).toBe('title')
    while (campaign().history.undo) await service.request('campaign.undo')
    expect(campaign().state).toEqual(first)
    await service.whyUnsaved()
    expect((await kindsIn(path)).filter((kind) => kind === 'snapshot')).toHaveLength(1)
  })

  it('takes dice rolled by hand', async () => {
    const { service, campaign } = await start({ world: createWorld() })
    await service.request('campaign.create', 'Night')
    await service.request('campaign.run', { name: 'dice.roll', args: { notation: '2d1000' }, faces: [123, 456] })
    expect(campaign().log.at(-1)?.text).toContain('579')
  })

  it('makes no undo step of an action that does nothing', async () => {
    const { service, campaign } = await start()
    await service.request('campaign.create', 'Night')
    await service.request('campaign.run', rename('Night'))
    expect(campaign().history).toEqual({})
  })

  it('turns the scene without lifting a blackout, and never on undo', async () => {
    const { service, heard, events } = await start()
    await service.request('campaign.sample')
    await service.request('stage.set', { blackout: true })
    events.length = 0
    await service.request('campaign.run', addFoes)
    await service.request('campaign.undo')
    expect(heard('stage')).toEqual([{ scene: { kind: 'fight' }, blackout: true }])
    expect(heard('view')).toEqual([])
  })

  it('keeps the campaign’s own library from the page', async () => {
    const file = await open(await newFile())
    const table = { id: 'omens', name: 'Omens', aliases: [], dice: 'd4', rows: [{ min: 1, max: 4, text: 'Rain' }] }
    act(file, 'Add a table', ({ own }) => (own.tables.omens = table))
    await file.close()
    const { service, heard, events } = await start()
    await service.request('campaign.open', file.path)
    expect(await service.request('library.table', 'omens')).toEqual(table)
    await service.request('campaign.undo')
    await service.request('campaign.redo')
    expect(heard('change')).toMatchObject(Array(2).fill({ patches: [], libraryChanged: true }))
    expect(JSON.stringify(events)).not.toContain('Omens')
  })
})

describe('the door', () => {
  it.each([
    ['campaign.undo', [], 'There is nothing to undo.'],
    ['toString', [], 'There is no request “toString”.'],
    ['campaign.create', [' '], 'Check “name”: cannot be empty.'],
    ['campaign.run', [{ name: 'nothing' }], 'There is no command “nothing”.'],
    ['stage.set', [{ blackout: 'yes' }], expect.stringContaining('blackout')],
    ['campaign.open', [null], 'Name the campaign file to open.'],
  ])('refuses %s %j in plain words', async (name, args, error) => {
    const { service, ask, campaign } = await start()
    await service.request('campaign.create', 'Night')
    const before = await readFile(campaign().path)
    expect(await ask(name, ...args)).toEqual({ id: 7, error })
    expect(await readFile(campaign().path)).toEqual(before)
  })

  it('logs a fault and reports it as one', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    const { ask } = await start({ setDisplay: () => expect.unreachable('no screen') })
    expect((await ask('display.set', 'auto')).error).toMatch(/^Something unexpected went wrong: .*no screen/)
    expect(logged).toHaveBeenCalledOnce()
  })

  it('serves requests in the order they came', async () => {
    const { service, campaign } = await start()
    await Promise.all([service.request('campaign.create', 'Night'), service.request('campaign.run', rename('Day'))])
    expect(campaign().state.name).toBe('Day')
  })
})
