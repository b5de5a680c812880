import { flushPromises, mount } from '@vue/test-utils'
import { expect, it, vi } from 'vitest'
import CreatureEmblem from '../../../src/renderer/ui/CreatureEmblem.vue'

it('fetches the outlines once, and again only if the network lost them', async () => {
  const fetch = vi.fn(async () => Response.json({ troll: 'M1 1', hydra: 'M2 2' })).mockRejectedValueOnce(new Error())
  vi.stubGlobal('fetch', fetch)
  const paths = []
  for (const name of ['troll', 'hydra', 'troll']) {
    paths.push(mount(CreatureEmblem, { props: { name } }).get('path'))
    await flushPromises()
  }
  expect(paths.map((path) => path.attributes('d'))).toEqual(['M1 1', 'M2 2', 'M1 1'])
  expect(fetch).toHaveBeenCalledTimes(2)
})
