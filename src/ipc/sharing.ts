/** One of this computer's connections to a local network. */
export interface Network {
  name: string
  address: string
}

/** The player display, while it is shared. */
export interface Share {
  /** What a screen opens, code included. */
  url: string
  address: string
  /** Every network that it could be shared on, the likeliest first. */
  networks: Network[]
  screens: number
}

export interface SharingRequests {
  'sharing.get'(): Share | null
  /** Shares at one of the networks' addresses, under a new code. Screens that were watching are cut off. */
  'sharing.start'(address?: string): void
  'sharing.stop'(): void
}
