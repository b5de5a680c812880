import { readFile, rm, stat, writeFile } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { basename } from 'node:path'
import { AlreadyOpen, codeOf } from './problems'

export type Unlock = () => Promise<void>

/** Where no lock can be written the campaign still opens, and its saving says what is wrong. */
const UNWRITABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT']

/** Makes this process the one writer of `path`. */
export async function lock(path: string): Promise<Unlock> {
  const lockPath = `${path}.lock`
  const claim = JSON.stringify({ pid: process.pid, host: hostname() })
  for (;;) {
    try {
      await writeFile(lockPath, claim, { flag: 'wx' }).catch(async (error: unknown) => {
        if (codeOf(error) !== 'EEXIST') throw error
        if (await isHeld(lockPath)) throw new AlreadyOpen(`“${basename(path)}” is already open in Petal Screen.`)
        await rm(lockPath, { force: true })
        throw error
      })
      return () => release(lockPath, claim)
    } catch (error) {
      if (UNWRITABLE.includes(codeOf(error) ?? '')) return async () => undefined
      if (codeOf(error) !== 'EEXIST') throw error
    }
  }
}

/** Another machine's lock cannot be checked, so it is taken over; the check before each append keeps both sides safe. */
async function isHeld(lockPath: string): Promise<boolean> {
  try {
    const { pid, host } = JSON.parse(await readFile(lockPath, 'utf8')) as { pid: number; host: string }
    // Process ids start again after a reboot.
    const sinceBoot = (await stat(lockPath)).mtimeMs > Date.now() - uptime() * 1000
    return host === hostname() && sinceBoot && pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

async function release(lockPath: string, claim: string): Promise<void> {
  try {
    if ((await readFile(lockPath, 'utf8')) === claim) await rm(lockPath)
  } catch {
    // The drive has gone. The next opening takes over a lock left behind.
  }
}
