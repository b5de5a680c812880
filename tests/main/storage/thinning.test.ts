import { expect, it } from 'vitest'
import type { Backup } from '#ipc/backup'
import { thinnedOut } from '#main/storage/thinning'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const backupAt = (at: number, more: Partial<Backup> = {}): Backup => ({
  id: String(at),
  at,
  clock: 0,
  reason: 'automatic',
  bytes: 1000,
  ...more,
})
const without = (backups: Backup[], gone: Backup[]) => backups.filter((backup) => !gone.includes(backup))

it('keeps a few dozen of three years of weekly play, closer together the newer they are', () => {
  let kept: Backup[] = []
  let now = 0
  for (let week = 0; week < 156; week++)
    for (let minute = 0; minute < 240; minute += 10) {
      now = week * 7 * DAY + minute * MINUTE
      kept = [backupAt(now), ...kept]
      kept = without(kept, thinnedOut(kept, now))
    }
  const between = (from: number, to: number) => kept.filter(({ at }) => now - at >= from * DAY && now - at < to * DAY)
  expect(kept.slice(0, 5).map(({ at }) => (now - at) / MINUTE)).toEqual([0, 10, 20, 30, 40])
  expect(between(0, 1)).toHaveLength(8)
  expect(between(1, 91)).toHaveLength(12)
  expect(between(91, 365).length).toBeGreaterThanOrEqual(8)
  expect(between(365, Infinity).length).toBeGreaterThanOrEqual(2)
  expect(kept.length).toBeLessThan(40)
})

it('spares those made by hand or before a restore for thirty days', () => {
  const newer = [9, 8, 7, 6, 5].map((minute) => backupAt(minute * MINUTE))
  const older = [backupAt(3, { reason: 'before-restore' }), backupAt(2, { reason: 'requested' }), backupAt(1)]
  expect(thinnedOut([...newer, ...older], 29 * DAY)).toEqual(older.slice(2))
  expect(thinnedOut([...newer, ...older], 31 * DAY)).toEqual(older)
})

it('lets the oldest go past 2 GB, but never the newest five', () => {
  const daily = (bytes: number) => [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((day) => backupAt(day * DAY, { bytes }))
  expect(thinnedOut(daily(2 ** 28), 10 * DAY).map(({ at }) => at / DAY)).toEqual([2, 1])
  expect(thinnedOut(daily(2 ** 30), 10 * DAY)).toHaveLength(5)
})
