import { z } from 'zod'
import type { RecentCampaign } from '#ipc/contract'

const RECENT_LIMIT = 12
export const ZOOM_LEVELS = { least: -3, most: 5 }

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) })
const monitorSchema = z.object({ id: z.number(), label: z.string(), width: z.number(), height: z.number() })

/** A setting that is corrupt falls back by itself, and takes no other with it. */
const settingsSchema = z.object({
  theme: z.enum(['dark', 'light']).catch('dark'),
  recent: z.array(z.object({ path: z.string(), name: z.string(), openedAt: z.number() })).catch([]),
  zoom: z.number().min(ZOOM_LEVELS.least).max(ZOOM_LEVELS.most).catch(0),
  maximized: z.boolean().catch(false),
  refereeBounds: boundsSchema.optional().catch(undefined),
  playerBounds: boundsSchema.optional().catch(undefined),
  playerMonitor: monitorSchema.optional().catch(undefined),
})

export type SettingValues = z.infer<typeof settingsSchema>

/** What electron-store and conf have in common. */
export interface SettingsStore {
  readonly store: unknown
  set(values: Partial<SettingValues>): void
}

/** Settings never stop the app: where their file cannot be read or written, they last for this run only. */
export class Settings {
  values = settingsSchema.parse({})
  private store: SettingsStore | undefined

  constructor(openStore: () => SettingsStore) {
    try {
      this.store = openStore()
      this.values = settingsSchema.parse(this.store.store)
    } catch (error) {
      console.warn(`Settings could not be read: ${String(error)}`)
    }
  }

  set(changed: Partial<SettingValues>): void {
    this.values = { ...this.values, ...changed }
    try {
      this.store?.set(changed)
    } catch (error) {
      console.warn(`Settings could not be saved: ${String(error)}`)
    }
  }

  remember(campaign: RecentCampaign): void {
    this.set({ recent: [campaign, ...this.recentExcept(campaign.path)].slice(0, RECENT_LIMIT) })
  }

  forget(path: string): void {
    this.set({ recent: this.recentExcept(path) })
  }

  private recentExcept(path: string): RecentCampaign[] {
    return this.values.recent.filter((recent) => recent.path !== path)
  }
}
