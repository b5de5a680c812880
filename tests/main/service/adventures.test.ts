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
