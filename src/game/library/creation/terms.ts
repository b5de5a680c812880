/** Lowest first. */
export const STATUSES = ['very-low', 'low', 'medium', 'high', 'very-high', 'imperial'] as const
export type Status = (typeof STATUSES)[number]

export const STATUS_NAMES: Record<Status, string> = {
  'very-low': 'Very Low',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  'very-high': 'Very High',
  imperial: 'Imperial',
}

/** In káitars, for each pack after the first. */
export const PACK_PRICE = 120
