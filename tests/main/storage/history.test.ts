import { readFile } from 'node:fs/promises'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SPENT_RECORD_LIMIT } from '#main/storage/campaign-file'
import { act, fileOf, HEADER, kindsIn, logOf, newFile, open, reopen, tick } from './files'

describe('history', () => {
  it('appends a line for each action, undo and redo, and says when they are on disk', async () => {
    const statuses: string[] = []
    const file = await open(await newFile(), { status: ({ state }) => statuses.push(state) })
    tick(file, 2)
    file.undo()
    file.redo()
    expect(statuses).toEqual(['saving'])
    await file.whyUnsaved()
    expect(statuses).toEqual(['saving', 'saved'])
    expect(await kindsIn(file.path)).toEqual(['header', 'snapshot', 'action', 'action', 'undo', 'redo'])
  })

  it('retracts log lines on undo, and numbers them afresh on redo', async () => {
    const file = await open(await newFile())
    tick(file, 2)
    expect(file.undo()).toMatchObject({ retracted: [2], history: { undo: 'Minute 481', redo: 'Minute 482' } })
    expect(file.redo().logged).toEqual([{ number: 3, time: 482, text: 'Minute 482' }])
    expect(file.log.before(3, 5).map(({ number }) => number)).toEqual([1])
    expect(() => file.redo()).toThrow('There is nothing to redo.')
  })

  it('matches a plain model through any mix of actions, undos, redos, restarts and copies', async () => {
    const moves = fc.array(fc.constantFrom('act', 'act', 'undo', 'undo', 'redo', 'restart', 'copy'), { size: 'medium' })
    const property = fc.asyncProperty(moves, async (sequence) => {
      let file = await open(await newFile())
      let timeline = [{ state: file.state, log: [] as string[] }]
      let now = 0
      for (const [index, move] of sequence.entries()) {
        if (move === 'act') {
          act(file, `Act ${index}`, ({ timers }) => {
            const [first, second] = Object.values(timers)
            if (first && index % 3 === 0) delete timers[first.id]
            if (second) second.dueAt += index
            timers[`t${index}`] = { id: `t${index}`, label: 'Torch', dueAt: 0, event: { kind: 'reminder' } }
          })
          timeline = [...timeline.slice(0, ++now), { state: file.state, log: logOf(file) }]
        } else if (move === 'restart') file = await reopen(file)
        else if (move === 'copy') {
          await file.saveCopy(`${file.path}x`)
          await file.close()
          file = await open(`${file.path}x`)
        } else if (timeline[move === 'undo' ? now - 1 : now + 1]) {
          file[move]()
          now += move === 'undo' ? -1 : 1
        } else expect(file.history[move]).toBeUndefined()
        expect({ state: file.state, log: logOf(file) }).toEqual(timeline[now])
      }
    })
    await fc.assert(property, { numRuns: 20 })
  })

  it('keeps each line’s number and place once it is past undoing', async () => {
    const file = await open(await newFile())
    const kept = []
    for (let count = 1; count <= 2400; count++) {
      kept.push(...act(file, `Act ${count}`, (draft) => draft.clock++).logged)
      if (count % 700 === 0 || count === 701) expect(file.undo().retracted).toEqual([kept.pop().number])
    }
    expect(file.log.all()).toEqual(kept)
    expect(file.log.before(kept[600].number, 200)).toEqual(kept.slice(400, 600))
    await file.saveCopy(`${file.path}x`)
    expect(logOf(await open(`${file.path}x`))).toEqual(kept.map(({ text }) => text))
  })

  it('compacts a long file, keeping the whole log, the last 1,000 actions and redo', async () => {
    let file = await open(await newFile())
    const count = SPENT_RECORD_LIMIT + 1200
    tick(file, count)
    file.undo()
    file.undo()
    await file.whyUnsaved()
    expect((await kindsIn(file.path)).length).toBeLessThan(1050)
    file.redo()

    file = await reopen(file)
    expect(file.history.redo).toBe(`Minute ${480 + count}`)
    file.redo()
    expect(logOf(file)).toEqual(Array.from({ length: count }, (_, index) => `Minute ${481 + index}`))
    expect(file.log.before(502, 3).map(({ text }) => text)).toEqual(['Minute 979', 'Minute 980', 'Minute 981'])
    for (let left = 1000; left > 0; left--) file.undo()
    expect(file.state.clock).toBe(480 + count - 1000)
    expect(() => file.undo()).toThrow('There is nothing to undo.')
  })

  it('refuses an action that would leave a campaign which cannot be opened', async () => {
    const file = await open(await newFile())
    expect(() => act(file, 'Before time', (draft) => (draft.clock = -1))).toThrow('clock')
    expect(() => act(file, 'Half a table', ({ own }) => (own.tables.odd = { id: 'odd' } as never))).toThrow('name')
    expect((await reopen(file)).history).toEqual({})
  })
})

describe('a file from before a field existed', () => {
  const timer = { id: 'torch', label: 'Torch', dueAt: 540, event: { kind: 'reminder' } }
  const action = (patch: object, inverse: object) => ({
    kind: 'action',
    label: 'Old',
    patches: [patch],
    inverses: [inverse],
    log: [],
  })

  it('replays and undoes actions on a collection that its snapshot lacks', async () => {
    const path = ['timers', 'torch']
    const snapshot = { kind: 'snapshot', state: { name: 'Old' } }
    let file = await open(
      await fileOf(HEADER, snapshot, action({ op: 'add', path, value: timer }, { op: 'remove', path })),
    )
    expect(file.state.timers).toEqual({ torch: timer })
    file.undo()
    file = await reopen(file)
    expect(file.state.timers).toEqual({})
    file.redo()
    expect((await reopen(file)).state.timers).toEqual({ torch: timer })
  })

  it('fills the defaults of what an old action puts back', async () => {
    const path = ['place']
    const old = action(
      { op: 'replace', path, value: { terrain: 'desert' } },
      { op: 'replace', path, value: { terrain: 'forest' } },
    )
    const file = await open(await fileOf(HEADER, { kind: 'snapshot', state: { name: 'Old' } }, old))
    expect(file.undo().patches.at(-1)).toEqual({ op: 'replace', path, value: { terrain: 'forest', depth: 1 } })
    expect((await reopen(file)).state.place).toEqual({ terrain: 'forest', depth: 1 })
  })

  it('fills the defaults of an old entry, and of that entry alone', async () => {
    const path = ['own', 'creatures', 'eel']
    const old = action(
      { op: 'remove', path },
      { op: 'add', path, value: { id: 'eel', name: 'Eel', type: 'beast', hd: [2] } },
    )
    const file = await open(await fileOf(HEADER, old, { kind: 'snapshot', state: { name: 'Old' } }))
    expect(file.undo().patches).toMatchObject([{ op: 'add' }, { op: 'replace', path, value: { hpDie: 8 } }])
    expect(file.redo().patches).toEqual([{ op: 'remove', path }])
  })

  it('is migrated after a backup, keeping its log and starting undo afresh', async () => {
    const first = await open(await newFile())
    tick(first)
    await first.close()
    const before = await readFile(first.path)
    const migrations = [(state: unknown) => ({ ...(state as object), name: 'Migrated' })]

    await (await open(first.path, {}, migrations)).close()
    expect(await readFile(first.path.replace('.petal', ' (format 1 backup).petal'))).toEqual(before)
    await expect(open(first.path)).rejects.toThrow('newer version')
    const file = await open(first.path, {}, migrations)
    expect([file.state.name, file.state.clock, file.history, logOf(file)]).toEqual([
      'Migrated',
      481,
      {},
      ['Minute 481'],
    ])
  })
})
