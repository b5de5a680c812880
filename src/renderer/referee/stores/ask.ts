import type { Reply, RequestName, Requests } from '#ipc/contract'
import { bridge } from '../../bridge/referee'
import { useNotices } from './notices'

/** Asks main. A refusal is shown to the referee and comes back as `undefined`. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...args: Parameters<Requests[Name]>
): Promise<{ reply: Reply<Name> } | undefined> {
  const notices = useNotices()
  notices.pending++
  try {
    return { reply: await bridge.request(name, ...args) }
  } catch (error) {
    notices.warn(error)
    return undefined
  } finally {
    notices.pending--
  }
}
