import { existsSync, watch } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from '@playwright/test'
import { seededDice } from '#game/dice/dice'
import { Served } from './served'

const KILLS = Number(process.env.PETAL_SCREEN_KILLS) || 200
const LANES = 2
/** Enough needless records to make compaction due at the next action. */
const SPENT = '{"kind":"undo"}\n{"kind":"redo"}\n'.repeat(2600)

/** How many people the campaign holds, having checked that its state and its log agree and have no gaps. */
async function peopleIn(served: Served): Promise<number> {
  const { campaign, notice } = await served.request('session.get')
  if (!campaign) throw new Error(`The campaign did not open: ${notice}`)
  const names = Object.values(campaign.state.journal).map(({ name }) => Number(name))
  const log = await served.request('log.before', { before: Number.MAX_SAFE_INTEGER, count: 10_000 })
  const inOrder = names.map((_, index) => index + 1)
  expect(names.sort((a, b) => a - b)).toEqual(inOrder)
  expect(log.map(({ text }) => text)).toEqual(inOrder.map((number) => `Met ${number}`))
  return names.length
}

async function makeCompactionDue(path: string): Promise<void> {
  const text = await readFile(path, 'utf8')
  await writeFile(path, text.slice(0, text.lastIndexOf('\n') + 1) + SPENT)
}

/** Plays one campaign, killing its process again and again. */
async function killRepeatedly(home: string, kills: number, seed: number) {
  const dice = seededDice(seed)
  const path = join(home, 'Night.petal')
  const draft = `${path}.writing`
  const tally = { saved: 0, midCompaction: 0, midSave: 0 }
  await mkdir(home, { recursive: true })

  for (let round = 0; ; round++) {
    const compacting = tally.saved > 0 && round % 3 === 0
    if (compacting) await makeCompactionDue(path)
    await rm(draft, { force: true })
    const served = await Served.start(home, path)
    const watcher = watch(home)
    let alive = true
    let shown = 0
    try {
      let sent = (shown = await peopleIn(served))
      expect(shown, `actions shown as saved before kill ${round}`).toBeGreaterThanOrEqual(tally.saved)
      if (round === kills) return tally
      tally.saved = shown

      const begun = new Promise((resolve) => {
        if (compacting) watcher.on('change', (_, name) => name === 'Night.petal.writing' && resolve(name))
        served.listen(({ name, data }) => {
          if (name === 'change') shown++
          if (name === 'save' && data.state === 'saved') resolve((tally.saved = shown))
        })
      })
      void (async () => {
        // Pauses of any length, so that some actions are saved one by one and some in batches.
        while (alive) {
          await served.request('campaign.run', { name: 'journal.add', args: { kind: 'person', name: `${++sent}` } })
          await pause((dice(4) - 1) * 4)
        }
      })()
      if (compacting || dice(4) > 1) await begun
      const delay = compacting ? dice(8) - 3 : dice(50)
      if (delay > 0) await pause(delay)
    } finally {
      alive = false
      await served.kill()
      watcher.close()
    }
    if (existsSync(draft)) tally.midCompaction++
    if (shown > tally.saved) tally.midSave++
  }
}

test(`every action shown as saved outlives ${KILLS} kills at random moments`, async () => {
  test.setTimeout(15 * 60_000)
  const lanes = Array.from({ length: LANES }, (_, lane) =>
    killRepeatedly(test.info().outputPath(`lane-${lane}`), KILLS / LANES, lane),
  )
  for (const { saved, midCompaction, midSave } of await Promise.all(lanes)) {
    console.log(`${saved} actions kept; ${midSave} kills while saving, ${midCompaction} of them while compacting`)
    expect(midCompaction, 'kills that landed in a compaction').toBeGreaterThan(0)
    expect(midSave, 'kills that landed in a save').toBeGreaterThan(0)
  }
})
