import { readFile, writeFile } from 'node:fs/promises'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Damaged } from '#main/storage/problems'
import { recover, recoveriesOf } from '#main/storage/salvage'
import { act, logOf, newFile, open, tick } from './files'

/** Ten minutes of play: the header, a snapshot, and minute 481 on line 3. */
async function played(): Promise<string> {
  const file = await open(await newFile())
  tick(file, 10)
  await file.close()
  return file.path
}

async function spoil(path: string, lineNumber: number, change = (line: string) => line.slice(0, 20)): Promise<void> {
  const lines = (await readFile(path, 'utf8')).split('\n')
  await writeFile(path, lines.with(lineNumber - 1, change(lines[lineNumber - 1] ?? '')).join('\n'))
}

async function recovered(path: string, way: 'around' | 'before') {
  await recover(path, way, `${path}.${way}`)
  return open(`${path}.${way}`)
}

it('offers to read around a damaged line, or up to it, and leaves the file alone', async () => {
  const path = await played()
  await spoil(path, 6)
  const original = await readFile(path)
  expect(await recoveriesOf(path)).toEqual([
    { way: 'around', clock: 490, linesLost: 1, latest: 'Minute 490' },
    { way: 'before', clock: 483, linesLost: 7, latest: 'Minute 483' },
  ])
  const around = await recovered(path, 'around')
  expect([around.state.clock, logOf(around).length, around.history]).toEqual([490, 9, {}])
  expect(logOf(await recovered(path, 'before'))).toEqual(['Minute 481', 'Minute 482', 'Minute 483'])
  expect(await readFile(path)).toEqual(original)
})

it('does not let the undo of a lost action take back the one before', async () => {
  const file = await open(await newFile())
  act(file, 'Rename', (draft) => (draft.name = 'Kept'))
  tick(file)
  file.undo()
  await file.close()
  await spoil(file.path, 4)
  expect((await recovered(file.path, 'around')).state).toMatchObject({ name: 'Kept', clock: 480 })
})

it('passes over actions that build on a lost one, and keeps pictures', async () => {
  const file = await open(await newFile())
  const timer = { id: 'torch', label: 'Torch', dueAt: 540, event: { kind: 'reminder' as const } }
  act(file, 'Light', ({ timers }) => (timers.torch = timer))
  act(file, 'Trim', ({ timers }) => timers.torch && timers.torch.dueAt++)
  const hash = file.addPicture({ type: 'image/png', bytes: Buffer.from('map') })
  act(file, 'Show', (draft) => (draft.name = hash))
  await file.close()
  await spoil(file.path, 3)
  const around = await recovered(file.path, 'around')
  expect([around.state.timers, logOf(around)]).toEqual([{}, ['Trim', 'Show']])
  expect((await around.picture(hash)).bytes.toString()).toBe('map')
})

it('steps back from a value that cannot be', async () => {
  const path = await played()
  await spoil(path, 12, (line) => line.replace('"value":490', '"value":"late"'))
  expect(await recoveriesOf(path)).toEqual([{ way: 'before', clock: 489, linesLost: 1, latest: 'Minute 489' }])
})

it('offers nothing when the only snapshot is lost', async () => {
  const path = await played()
  await spoil(path, 2)
  expect(await recoveriesOf(path)).toEqual([])
})

it('recovers a campaign that opens, whichever run of its actions is zeroed', async () => {
  const path = await played()
  const bytes = await readFile(path)
  const actions = bytes.indexOf('{"kind":"action"')
  const runs = fc.tuple(fc.integer({ min: actions, max: bytes.length - 400 }), fc.integer({ min: 1, max: 300 }))
  const property = fc.asyncProperty(runs, async ([start, length]) => {
    await writeFile(path, Buffer.from(bytes).fill(0, start, start + length))
    await expect(open(path)).rejects.toThrow(Damaged)
    const [best = expect.unreachable()] = await recoveriesOf(path)
    const file = await recovered(path, best.way)
    expect(file.state.clock).toBe(best.clock)
    expect(logOf(file).length).toBeGreaterThanOrEqual(7)
    await file.close()
  })
  await fc.assert(property, { seed: 1975, numRuns: 25 })
})
