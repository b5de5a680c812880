import type { Backup } from '#ipc/backup'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const YEAR = 365 * DAY

/** Up to each age, one backup is kept of each period. */
const TIERS = [
  { age: DAY, period: HOUR },
  { age: 14 * DAY, period: DAY },
  { age: 91 * DAY, period: 7 * DAY },
  { age: YEAR, period: 30 * DAY },
  { age: Infinity, period: YEAR },
]
const NEWEST_KEPT = 5
const DELIBERATE_KEPT_FOR = 30 * DAY
const MOST_BYTES = 2 * 2 ** 30

/** Of one campaign's backups, newest first, those that can go. */
export function thinnedOut(backups: Backup[], now: number): Backup[] {
  const periodsKept = new Set<string>()
  let bytesKept = 0
  return backups.filter(({ at, reason, bytes }, index) => {
    const { period = YEAR } = TIERS.find(({ age }) => now - at < age) ?? {}
    const key = `${period} ${Math.floor(at / period)}`
    const safe = index < NEWEST_KEPT || (reason !== 'automatic' && now - at < DELIBERATE_KEPT_FOR)
    if (!safe && (periodsKept.has(key) || bytesKept + bytes > MOST_BYTES)) return true
    periodsKept.add(key)
    bytesKept += bytes
    return false
  })
}
