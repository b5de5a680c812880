import { networkInterfaces } from 'node:os'
import { Refusal } from '#game/dice/refusal'
import type { Network } from '#ipc/sharing'
import type { Service } from '../../service/service'
import type { Environment } from '../environment'
import type { Listener } from './listener'
import { localNetworks } from './networks'

/** Shares the player display on the local network. Nothing listens until the referee asks, and nothing is remembered. */
export class Sharing {
  private listener: Listener | undefined

  constructor(
    private readonly service: Service,
    private readonly pagesFolder: string,
    private readonly at: Environment['shareAt'],
  ) {}

  async start(wanted?: string): Promise<void> {
    // First, so that a new code cuts the old screens off even if it then fails.
    this.stop()
    const { service, pagesFolder, networks } = this
    const address = (networks.find((each) => each.address === wanted) ?? networks[0])?.address
    if (!address) throw new Refusal('This computer is not on a local network. Join the Wi-Fi, then share again.')
    const counted = (screens: number): void => {
      if (this.listener === listener) service.showShare({ url: listener.url, address, networks, screens })
    }
    // Loaded only now, since the desktop app needs no server otherwise.
    const { openListener } = await import('./listener')
    const listener = await openListener({ service, pagesFolder, address, port: this.at.port, counted })
    this.listener = listener
    counted(0)
  }

  stop(): void {
    if (!this.listener) return
    this.listener.close()
    this.listener = undefined
    this.service.showShare(null)
  }

  private get networks(): Network[] {
    const { address } = this.at
    return address ? [{ name: 'Chosen at launch', address }] : localNetworks(networkInterfaces())
  }
}
