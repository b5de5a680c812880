import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { _electron, type Browser, type ElectronApplication, type Page } from '@playwright/test'

const ROOT = resolve(import.meta.dirname, '../..')
const LAPTOP = { width: 1366, height: 768 }
const TV = { width: 1920, height: 1080 }

export const DESKTOP_SCRIPT = resolve(ROOT, process.env.PETAL_SCREEN_OUT || 'out', 'main/desktop.cjs')

export interface Start {
  args: string[]
  env: Record<string, string>
  /** Is given each page as it opens. */
  watch(page: Page): void
}

/** One run of the app, on either host. */
export interface Run {
  referee: Page
  electron?: ElectronApplication
  openPlayer(): Promise<Page>
  quit(): Promise<void>
}

export async function startInBrowser(browser: Browser, { args, env, watch }: Start): Promise<Run> {
  const command = [join(ROOT, 'bin/petal-screen.js'), '--browser', '--no-open', ...args]
  const server = spawn(process.execPath, command, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(server, 'exit')
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited])
  const [url] = /http\S+/.exec(String(line)) ?? []
  if (!url) throw new Error('The browser host did not start.')

  const context = await browser.newContext({ viewport: LAPTOP })
  context.on('page', watch)
  const referee = await context.newPage()
  await referee.goto(url)
  return {
    referee,
    async openPlayer() {
      const open = context.pages().find((page) => new URL(page.url()).pathname === '/player')
      const player = open ?? (await context.newPage())
      await player.setViewportSize(TV)
      if (!open) await player.goto(new URL('/player', url).href)
      await referee.bringToFront()
      return player
    },
    async quit() {
      await context.close()
      server.kill()
      await exited
    },
  }
}

export async function startOnDesktop({ args, env, watch }: Start): Promise<Run> {
  const electron = await _electron.launch({ args: [DESKTOP_SCRIPT, ...args], env })
  electron.windows().forEach(watch)
  electron.on('window', watch)
  const referee = await electron.firstWindow()
  await referee.waitForLoadState()
  await referee.setViewportSize(LAPTOP)
  return {
    referee,
    electron,
    async openPlayer() {
      const open = electron.windows().find((page) => page !== referee)
      if (open) return open
      const opening = electron.waitForEvent('window')
      await referee.evaluate(() => window.refereeLink?.send('{"id":0,"name":"display.set","args":["auto"]}'))
      const player = await opening
      await player.waitForLoadState()
      return player
    },
    quit: () => electron.close(),
  }
}
