import { expect, test } from 'vitest'
import { start } from './start'

const band = { id: 'dead', creatureId: 'mrur' }
const withArea = (area: object) => ({ areas: [{ id: 'porch', key: '1', name: 'Porch', ...area }] })

test.each([
  [withArea({ foes: [band, { ...band, range: 'Close' }] }), 'file, areas no. 1, foes no. 2, range: Invalid option'],
  [{ version: 2 }, 'version: is newer than'],
  [{ version: '1' }, 'version: Invalid input: expected number'],
  [withArea({ loot: [{ id: 'gold', behind: 'slab' }] }), 'Area 1 of that adventure names an entry “slab”'],
  [withArea({ foes: [{ ...band, choiceId: 'wet' }] }), 'Area 1 of that adventure names an entry “wet”'],
])('an adventure’s file is refused with the place of its fault: %j', async (fault, message) => {
  const { service, campaign } = await start()
  await service.request('campaign.create', 'Night')
  const file = { format: 'petal-adventure', version: 1, name: 'Tomb', ...fault }
  await expect(service.request('adventure.import', file)).rejects.toThrow(message)
  expect(campaign().state.adventures).toEqual({})
})

test('an adventure takes the tables and items that it names to another campaign, and spares edits made there', async () => {
  const { service, campaign } = await start()
  const run = (name, args) => service.request('campaign.run', { name, args })
  const names = async () => (await service.request('workshop.list')).map(({ name }) => name).sort()
  const table = (id, name, text) => ({ id, name, dice: 'd4', rows: [{ min: 1, max: 4, text }] })
  const creature = (id, name) => ({ id, name, type: 'beast', hd: [1] })
  await service.request('campaign.create', 'Home')
  await run('own.save', {
    creatures: [creature('o-leech', 'Leech'), creature('o-guard', 'Guard')],
    tables: [table('o-pool', 'In the pool', '[[creature:o-leech]]'), table('o-rumours', 'Rumours', 'None')],
    magicItems: [{ id: 'o-eye', name: 'Eye of Tides', kind: 'eye', modes: [{ targets: 'foes' }] }],
  })
  const area = withArea({
    foes: [{ id: 'guards', creatureId: 'o-guard' }],
    features: [{ id: 'wade', tableIds: ['o-pool'] }],
    loot: [{ id: 'find', magicId: 'o-eye' }],
  })
  await service.request('adventure.import', { format: 'petal-adventure', version: 1, name: 'Tomb', ...area })
  const [id] = Object.keys(campaign().state.adventures)
  const file = JSON.parse(JSON.stringify(await service.request('adventure.export', id)))

  await service.request('campaign.create', 'Away')
  await service.request('adventure.import', file)
  expect(await names()).toEqual(['Eye of Tides', 'In the pool', 'Leech'])
  await service.request('campaign.undo')
  expect(await names()).toEqual([])

  await run('own.save', { tables: [table('o-pool', 'In the well', 'Nothing')] })
  await service.request('adventure.import', file)
  expect(await names()).toEqual(['Eye of Tides', 'In the well', 'Leech'])
})
