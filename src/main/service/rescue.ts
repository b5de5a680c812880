import { basename } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import type { Recovery } from '#ipc/backup'
import { checkOpens } from '../storage/campaign-file'
import { explained } from '../storage/problems'
import { recover, recoveriesOf } from '../storage/salvage'
import { chunksOf, writeWhole } from '../storage/whole-file'
import type { Dashboard } from './dashboard'

function unopenedPath({ campaigns }: Dashboard): string {
  if (!campaigns.unopened) throw new Refusal('No campaign is waiting to be recovered.')
  return campaigns.unopened.path
}

export function recoveries(dashboard: Dashboard): Promise<Recovery[]> {
  const path = unopenedPath(dashboard)
  return explained('read', path, () => recoveriesOf(path))
}

function tellOfNewFile({ campaigns, emit }: Dashboard, original: string): void {
  emit('notice', `Play goes on in ${campaigns.required.path}. “${basename(original)}” has been left as it was.`)
}

export async function recoverUnopened(dashboard: Dashboard, way: Recovery['way']): Promise<void> {
  const path = unopenedPath(dashboard)
  await dashboard.campaigns.openBeside(path, 'recovered', (destination) => recover(path, way, destination))
  tellOfNewFile(dashboard, path)
}

/** Nothing is overwritten that has not just been backed up itself. */
export async function restore(dashboard: Dashboard, path: string, id: string): Promise<void> {
  const { campaigns } = dashboard
  const backup = await campaigns.backups.fileOf(path, id)
  await checkOpens(backup)
  if (campaigns.current?.path === path) return campaigns.overwriteWith(backup)
  await campaigns.openBeside(path, 'restored', (destination) => writeWhole(destination, chunksOf(backup)))
  tellOfNewFile(dashboard, path)
}
