import { describe, expect, it } from 'vitest'
import { createProgram } from '#main/hosts/cli/program'

async function run(line: string): Promise<string> {
  const printed: string[] = []
  const program = createProgram({ outFolder: '', print: (text) => printed.push(text) })
  for (const command of program.commands) command.exitOverride().configureOutput({ writeErr: () => {} })
  await program.parseAsync(line.split(' '), { from: 'user' })
  return printed.join('\n')
}

const json = async (line: string): Promise<Record<string, unknown>[]> => JSON.parse(await run(`${line} --json`))

describe('find', () => {
  it('gives a creature in full, whatever the accents', async () => {
    const [best] = await json('find pe choi')
    expect(best).toMatchObject({ kind: 'creature', name: 'Pé Chói', hd: expect.any(Array), attacks: expect.any(Array) })
    expect(await run('find mrur')).toMatch(/^Mrúr \(creature mrur\): HD \d/)
  })

  it('lists all of a kind, or nothing', async () => {
    const tables = await json('find --kind table')
    expect(tables.map(({ id }) => id)).toEqual(expect.arrayContaining(['clear', 'underworld', 'reaction']))
    expect(tables.every(({ kind, rows }) => kind === 'table' && rows)).toBe(true)
    expect(await json('find qqqqqqq')).toEqual([])
  })
})

describe('roll', () => {
  it('repeats itself for a seed, and only for that seed', async () => {
    const rolls = await json('roll forest --times 20 --seed Jakálla')
    expect(rolls).toHaveLength(20)
    expect(await json('roll Forest --times 20 --seed Jakálla')).toEqual(rolls)
    expect(await json('roll forest --times 20 --seed Béy')).not.toEqual(rolls)
  })

  it('adds up the dice that it shows', async () => {
    for (const { total, dice } of await json('roll 2d6 + 3 --times 50'))
      expect((dice as [number, number][]).reduce((sum, [, face]) => sum + face, 3)).toBe(total)
  })

  it('looks up a result rolled by hand', async () => {
    expect(await json('roll underworld --depth 2 --total 8')).toMatchObject([
      { total: 8, text: expect.stringContaining('Qól') },
    ])
    expect(await run('roll Ud6 --total 2')).toBe('2: Ud6 drops to Ud4')
    expect(await run('roll Ud6 --total 3')).toBe('3: Ud6 holds')
    expect(await run('roll ud4 --total 1')).toBe('1: Ud4 is used up')
  })
})

it.each([
  ['roll forrest', 'Did you mean “forest”?'],
  ['roll 1001d6', 'at most 1,000 dice'],
  ['roll Ud7', 'A usage die is one of'],
  ['roll 2d6 --total 13', 'from 2 to 12'],
  ['roll forest --total 999', 'has no row 999'],
  ['roll forest --depth 2', 'Depth makes no difference'],
  ['roll d6 --times 1.5', 'whole number'],
  ['find --kind soup', 'creature, table'],
])('refuses %s', (line, message) => expect(run(line)).rejects.toThrow(message))
