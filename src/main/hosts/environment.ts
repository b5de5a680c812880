import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

export const APP_NAME = 'Petal Screen'

export interface Environment {
  campaignsFolder: string
  backupsFolder: string
  /** For electron-store and conf alike, so that both hosts share one file. */
  settingsOptions: { cwd: string; clearInvalidConfig: true }
  seed: string | undefined
}

export function readEnvironment(env: NodeJS.ProcessEnv, documentsFolder: string): Environment {
  const home = env.PETAL_SCREEN_HOME && resolve(env.PETAL_SCREEN_HOME)
  const cwd = home ? join(home, '.settings') : envPaths(APP_NAME, { suffix: '' }).config
  return {
    campaignsFolder: home || join(documentsFolder, APP_NAME),
    backupsFolder: home ? join(home, '.backups') : join(envPaths(APP_NAME, { suffix: '' }).data, 'Backups'),
    settingsOptions: { cwd, clearInvalidConfig: true },
    seed: env.PETAL_SCREEN_SEED || undefined,
  }
}
