import { expect, onTestFinished, vi } from 'vitest'
import type { EventMessage, Events } from '#ipc/contract'
import type { Host } from '#main/service/host'
import { Service } from '#main/service/service'
import { Settings } from '#main/service/settings'
import { createWorld } from '#main/service/world'
import { scratchFolder } from '../scratch'

/** The real service, with a scratch folder for its campaigns. */
export async function start(overrides: Partial<Host> = {}) {
  const folder = await scratchFolder()
  const settings = new Settings(() => ({ store: {}, set: () => {} }))
  const world = createWorld('test')
  const service = new Service({
    kind: 'browser',
    world,
    settings,
    campaignsFolder: folder,
    setDisplay: () => {},
    ...overrides,
  })
  onTestFinished(() => service.shutDown())
  const events: EventMessage[] = []
  service.listen((event) => events.push(event))
  const heard = <Name extends keyof Events>(name: Name) =>
    events.filter((event) => event.name === name).map(({ data }) => data as Events[Name])
  const ask = async (name: string, ...args: unknown[]) => {
    const send = vi.fn()
    await service.receive(JSON.stringify({ id: 7, name, args }), send)
    return JSON.parse(send.mock.lastCall?.[0])
  }
  const campaign = () => service.session.campaign ?? expect.unreachable()
  return { service, folder, events, heard, ask, campaign }
}
