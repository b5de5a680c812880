import { access, constants } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import type { Recovery } from '#ipc/backup'

import { explained } from '../storage/problems'
import { checkOpens } from '../storage/read'
import { recover, recoveriesOf } from '../storage/salvage'
import { chunksOf, stemOf, writeWhole } from '../storage/whole-file'
import type { Dashboard } from './dashboard'

function unopenedPath({ campaigns }: Dashboard): string {
  if (!campaigns.unopened) throw new Refusal('No campaign is waiting to be recovered.')
  return campaigns.unopened.path
}

export function recoveries(dashboard: Dashboard): Promise<Recovery[]> {
  const path = unopenedPath(dashboard)
  return explained('read', path, () => recoveriesOf(path))
}

/** Has `write` make a new campaign beside `original`, or in the campaigns folder if that cannot be, and opens it. */
async function goOnBeside(
  { campaigns, host, emit }: Dashboard,
  original: string,
  suffix: string,
  write: (path: string) => Promise<void>,
): Promise<void> {
  const folder = await access(dirname(original), constants.W_OK).then(
    () => dirname(original),
    () => host.campaignsFolder,
  )
  await campaigns.add(folder, `${stemOf(original)} (${suffix})`, write)
  emit('notice', `Play goes on in ${campaigns.required.path}. “${basename(original)}” has been left as it was.`)
}

export async function recoverUnopened(dashboard: Dashboard, way: Recovery['way']): Promise<void> {
  const path = unopenedPath(dashboard)
  await goOnBeside(dashboard, path, 'recovered', (destination) => recover(path, way, destination))
}

/** Nothing is overwritten that has not just been backed up itself. */
export async function restore(dashboard: Dashboard, path: string, id: string): Promise<void> {
  const { campaigns } = dashboard
  const backup = await campaigns.backups.fileOf(path, id)
  await checkOpens(backup)
  if (campaigns.current?.path === path) return campaigns.overwriteWith(backup)
  await goOnBeside(dashboard, path, 'restored', (destination) => writeWhole(destination, chunksOf(backup)))
}
