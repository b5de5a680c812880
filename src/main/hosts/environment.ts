import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

export const APP_NAME = 'Petal Screen'
/** Easily typed on a TV's remote. */
const SHARE_PORT = 7777

export interface Environment {
  campaignsFolder: string
  backupsFolder: string
  /** For electron-store and conf alike, so that both hosts share one file. */
  settingsOptions: { cwd: string; clearInvalidConfig: true }
  seed: string | undefined
  /** Where the player display is shared. Without an address, on this computer's local network. */
  shareAt: { address: string | undefined; port: number }
}

export function readEnvironment(env: NodeJS.ProcessEnv, documentsFolder: string): Environment {
  const home = env.PETAL_SCREEN_HOME && resolve(env.PETAL_SCREEN_HOME)
  const cwd = home ? join(home, '.settings') : envPaths(APP_NAME, { suffix: '' }).config
  return {
    campaignsFolder: home || join(documentsFolder, APP_NAME),
    backupsFolder: home ? join(home, '.backups') : join(envPaths(APP_NAME, { suffix: '' }).data, 'Backups'),
    settingsOptions: { cwd, clearInvalidConfig: true },
    seed: env.PETAL_SCREEN_SEED || undefined,
    shareAt: {
      address: env.PETAL_SCREEN_SHARE_ADDRESS || undefined,
      port: Number(env.PETAL_SCREEN_SHARE_PORT || SHARE_PORT),
    },
  }
}
