import { realpath } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { createIn } from '../storage/new-file'
import { EXTENSION } from '../storage/records'
import { stemOf } from '../storage/whole-file'
import type { Dashboard } from './dashboard'

/** The local date, as 2026-03-09. */
function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** Asks where, if the host can. Returns the path, or nothing if the dialog was cancelled. */
async function saveAnew(
  { campaigns, host }: Dashboard,
  suffix: string,
  write: (path: string) => Promise<void>,
): Promise<string | undefined> {
  const file = campaigns.required
  const stem = `${stemOf(file.path)} ${suffix}`
  const folder = file.status.state === 'failing' ? host.campaignsFolder : dirname(file.path)
  if (!host.dialogs) return createIn(folder, stem, write)
  const path = await host.dialogs.chooseCopy(join(folder, stem + EXTENSION))
  if (path) await write(await realpath(path).catch(() => path))
  return path
}

export const saveCopy = (dashboard: Dashboard): Promise<string | undefined> =>
  saveAnew(dashboard, today(), (path) => dashboard.campaigns.required.saveCopy(path))

export async function saveElsewhere(dashboard: Dashboard): Promise<void> {
  await saveAnew(dashboard, '(continued)', (path) => dashboard.campaigns.required.goOnAt(path))
}
