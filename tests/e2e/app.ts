import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { startInBrowser, startOnDesktop, type Run, type Start } from './hosts'

export { expect }

const SHARE_ON_LOOPBACK = { PETAL_SCREEN_SHARE_ADDRESS: '127.0.0.1', PETAL_SCREEN_SHARE_PORT: '0' }

export interface AppOptions {
  host: 'browser' | 'desktop'
}

export interface LaunchOptions {
  /** A campaign to open or create, relative to `home`. */
  file?: string
  /** Makes the dice the same in every run. */
  seed?: string
}

/** Petal Screen as a spec sees it, alike on both hosts. */
export class App {
  /** Every page error and console error so far. A test fails unless this ends empty. */
  readonly errors: string[] = []
  private run: Run | undefined
  private options: LaunchOptions = {}

  constructor(
    readonly host: AppOptions['host'],
    /** A scratch folder for campaigns and settings, kept across restarts. */
    readonly home: string,
    private readonly start: (start: Start) => Promise<Run>,
  ) {}

  get referee(): Page {
    return this.running.referee
  }

  get electron(): ElectronApplication {
    if (!this.running.electron) throw new Error('Only the desktop host runs in Electron.')
    return this.running.electron
  }

  /** Returns the referee's page. */
  async launch(options: LaunchOptions = {}): Promise<Page> {
    const { file, seed = 'petal' } = (this.options = options)
    this.run = await this.start({
      args: file ? [resolve(this.home, file)] : [],
      env: { ...process.env, PETAL_SCREEN_HOME: this.home, PETAL_SCREEN_SEED: seed, ...SHARE_ON_LOOPBACK },
      watch: (page) => {
        page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
        page.on('console', (message) => {
          if (message.type() === 'error') this.errors.push(`${message.text()} (${message.location().url})`)
        })
      },
    })
    return this.referee
  }

  /** The player page, opened if need be. */
  openPlayer(): Promise<Page> {
    return this.running.openPlayer()
  }

  /** Quits and launches again, by default as before. Returns the new referee's page. */
  async restart(options = this.options): Promise<Page> {
    await this.quit()
    return this.launch(options)
  }

  async quit(): Promise<void> {
    await this.run?.quit()
    this.run = undefined
  }

  private get running(): Run {
    if (!this.run) throw new Error('Call app.launch() first.')
    return this.run
  }
}

export const test = base.extend<AppOptions & { app: App }>({
  host: ['browser', { option: true }],
  app: async ({ host, playwright, launchOptions }, use) => {
    const home = await realpath(await mkdtemp(join(tmpdir(), 'petal-screen-')))
    const browser = host === 'browser' ? await playwright.chromium.launch(launchOptions) : undefined
    const app = new App(host, home, (start) => (browser ? startInBrowser(browser, start) : startOnDesktop(start)))
    await use(app)
    await app.quit()
    await browser?.close()
    await rm(home, { recursive: true, force: true })
    expect(app.errors, 'errors on the pages').toEqual([])
  },
})
