import type { Patch } from 'immer'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import type { Recovery } from '#ipc/backup'
import { LockedFile } from './locked-file'
import { MIGRATIONS, versionAfter } from './migrations'
import { migrated, readVersion } from './read'
import { Rebuild } from './rebuild'
import { lineOf, type Action } from './records'
import { scanLines } from './scan'
import { campaignLines, wholeCampaign } from './whole-campaign'
import { writeWhole } from './whole-file'

/** Stands in for a line that cannot be read, so that a later undo does not take back the action before it. */
const GAP: Action = { label: 'A lost action', patches: [], inverses: [], log: [] }

/** Rebuilds what it can of a damaged file, in one of two ways. */
class Salvage extends Rebuild {
  linesLost = 0

  constructor(private readonly way: Recovery['way']) {
    super()
  }

  override line(bytes: Buffer): void {
    if (this.way === 'before' && this.linesLost) return void this.linesLost++
    try {
      super.line(bytes)
    } catch {
      this.linesLost++
      if (this.way === 'around') this.ledger.act(GAP, lineOf({ kind: 'action', ...GAP }))
    }
  }

  /** An action that builds on a lost one changes nothing, but keeps its lines in the log. */
  protected override apply(patches: Patch[]): void {
    if (this.way === 'before' || !this.linesLost) return super.apply(patches)
    try {
      super.apply(patches)
    } catch {
      this.linesLost++
    }
  }

  /** The latest valid state, going back ever further through the actions if need be. */
  validState(version: number): Campaign | undefined {
    for (let steps = 1; ; steps *= 2) {
      try {
        const { data } = campaignSchema.safeParse(migrated(structuredClone(this.state), version, MIGRATIONS))
        if (data || !this.ledger.history.undo) return data
        for (let left = steps; left && this.ledger.history.undo; left--, this.linesLost++) this.undo()
      } catch {
        return undefined
      }
    }
  }
}

async function salvaged(file: LockedFile, way: Recovery['way']) {
  const version = await readVersion(file, MIGRATIONS)
  const salvage = new Salvage(way)
  const tail = await scanLines(file, salvage)
  if (tail.length) salvage.line(tail)
  const state = salvage.validState(version)
  // Undo cannot be trusted across a gap.
  salvage.ledger.forgetActions()
  return state && { state, ledger: salvage.ledger, pictures: salvage.pictures, linesLost: salvage.linesLost }
}

/** The ways in which a damaged file can be recovered, the one that keeps most first. */
export function recoveriesOf(path: string): Promise<Recovery[]> {
  return LockedFile.during(path, async (file) => {
    const recoveries: Recovery[] = []
    for (const way of ['around', 'before'] as const) {
      const found = await salvaged(file, way)
      if (!found) continue
      const latest = found.ledger.log.before(Infinity, 1)[0]?.text
      recoveries.push({ way, clock: found.state.clock, linesLost: found.linesLost, ...(latest && { latest }) })
    }
    const [around, before] = recoveries
    return around && before && before.linesLost <= around.linesLost ? [before] : recoveries
  })
}

/** Writes what can be recovered to `destination`, and leaves the damaged file as it is. */
export function recover(path: string, way: Recovery['way'], destination: string): Promise<void> {
  return LockedFile.during(path, async (file) => {
    const found = await salvaged(file, way)
    if (!found) throw new Refusal('Nothing can be recovered in that way.')
    const lines = campaignLines(versionAfter(MIGRATIONS), found)
    await writeWhole(destination, wholeCampaign(lines, found.pictures, file, 'leave out').chunks)
  })
}
