import { homedir } from 'node:os'
import { join } from 'node:path'
import open from 'open'
import { messageFor } from '../../service/service'
import { readEnvironment } from '../environment'
import { startWebHost, type WebHost } from './server'

interface ServeOptions {
  path?: string
  port?: number
  open: boolean
  pagesFolder: string
  print(text: string): void
}

/** Runs the browser host until the process is told to stop. */
export async function serve({ path, port = 0, pagesFolder, print, ...options }: ServeOptions): Promise<void> {
  const host = await startWebHost(readEnvironment(process.env, join(homedir(), 'Documents')), pagesFolder, port)
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })
  const problem = path && (await host.service.openAtLaunch(path))
  if (problem) console.error(problem)
  print(`Petal Screen is at ${host.url}`)
  if (options.open) open(host.url).catch(() => console.error('Open that address in a browser.'))

  await stopped
  await rescueUnsaved(host)
  await host.close()
}

/** A terminal cannot be asked what to do, so what could not be saved goes to a copy. */
async function rescueUnsaved({ service }: WebHost): Promise<void> {
  const reason = await service.whyUnsaved()
  if (!reason) return
  const outcome = await service.request('campaign.saveCopy').then((copy) => `A full copy is at ${copy}`, messageFor)
  console.error(`The campaign could not be saved. ${reason} ${outcome}`)
  process.exitCode = 1
}
