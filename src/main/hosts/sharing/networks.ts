import type { networkInterfaces } from 'node:os'
import type { Network } from '#ipc/sharing'

/** The private ranges, the likeliest first: homes use the first, and VPNs and virtual machines favour the others. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

/** Never an address that the internet can reach. */
export function localNetworks(interfaces: ReturnType<typeof networkInterfaces>): Network[] {
  const all = Object.entries(interfaces).flatMap(([name, each = []]) => each.map(({ address }) => ({ name, address })))
  return PRIVATE_RANGES.flatMap((range) => all.filter(({ address }) => range.test(address)))
}
