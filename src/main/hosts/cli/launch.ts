import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'

/** A desktop app that fails sooner than this never showed a window. */
const STARTUP_MS = 5000
const DOWNLOAD_NOTICE_MS = 3000

export interface LaunchOptions {
  browser?: true
  port?: number
  open: boolean
}

/** Electron's package downloads its binary when first asked. In a process of its own, a failure to do so is quiet. */
async function electronBinary(outFolder: string): Promise<string | undefined> {
  const slow = setTimeout(() => console.error('Downloading Electron, for this first start only…'), DOWNLOAD_NOTICE_MS)
  try {
    const { stdout } = await promisify(execFile)(process.execPath, ['-p', 'require("electron")'], { cwd: outFolder })
    return stdout.trim().split('\n').at(-1)
  } catch {
    return undefined
  } finally {
    clearTimeout(slow)
  }
}

/** Runs the desktop app to its end, or says why it could not start. */
async function runDesktop(outFolder: string, path?: string): Promise<string | undefined> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return 'There is no display'
  const binary = await electronBinary(outFolder)
  if (!binary) return 'Electron could not be downloaded'

  const started = Date.now()
  const app = spawn(binary, [join(outFolder, 'main', 'desktop.cjs'), ...(path ? [path] : [])], {
    stdio: 'inherit',
    env,
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => app.kill(signal))
  const [code] = await once(app, 'exit').catch(() => [1])
  if (code !== 0 && !app.killed && Date.now() - started < STARTUP_MS) return 'Electron could not start'
  process.exitCode = code ?? 1
  return undefined
}

export async function launch(
  file: string | undefined,
  options: LaunchOptions,
  { outFolder, print }: { outFolder: string; print(text: string): void },
): Promise<void> {
  const path = file && resolve(file)
  if (!options.browser) {
    const obstacle = await runDesktop(outFolder, path)
    if (!obstacle) return
    console.error(`${obstacle}, so Petal Screen is serving the dashboard to a browser instead.`)
  }
  const { serve } = await import('../web/serve')
  await serve({ ...options, path, pagesFolder: join(outFolder, 'renderer'), print })
}
