import type { LogLine } from '#ipc/contract'
import type { Sitting } from '#ipc/journal'

/** A longer pause than this ends a sitting. Playing past midnight does not. */
const LONGEST_PAUSE_MS = 5 * 3_600_000

export const isLongPause = (from: number | undefined, to: number): boolean =>
  Math.abs(to - (from ?? 0)) > LONGEST_PAUSE_MS

export function sittingsOf(lines: readonly LogLine[]): Sitting[] {
  const sittings: Sitting[] = []
  let nights = 0
  for (const { number, time, until = time, at, night } of lines) {
    let sitting = sittings.at(-1)
    if (!sitting || night || (at && isLongPause(sitting.ended, at)))
      sittings.push((sitting = { id: number, ...(at && { began: at }), from: time, to: time, count: 0 }))
    if (night || until !== sitting.to) sitting.night ??= ++nights
    if (at) sitting.ended = at
    sitting.to = until
    sitting.count++
  }
  return sittings
}

/**
 * Where each sitting starts among `seen`, which is numbered apart from the log. A sitting reaches back a little,
 * since the players may be shown something before its first line is logged.
 */
export function startsAmong(seen: readonly LogLine[], sittings: readonly Sitting[]): number[] {
  let index = 0
  return sittings.map(({ began = 0 }, position) => {
    const pause = began - (sittings[position - 1]?.ended ?? began)
    const opens = position ? began - (pause > LONGEST_PAUSE_MS ? LONGEST_PAUSE_MS / 2 : 0) : 0
    while (index < seen.length && (seen[index]?.at ?? 0) < opens) index++
    return index
  })
}
