import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { importFile } from '#main/hosts/cli/import'

interface ExpectedTable {
  name: string | null
  die: string
  rows: number
  spot: { roll: number; text: string }
}

interface Sample {
  file: string
  expect: {
    table_count?: number
    tables?: ExpectedTable[]
    also_roll_tables?: ExpectedTable[]
    monster_count?: number
    spots?: { name: string; hd: string }[]
    all?: { name: string; hd: string }[]
  }
}

// Real files from other people's projects, which are theirs and so are kept beside the checkout.
const folder = resolve('../shared/samples')
const present = existsSync(folder)
const samples: Sample[] = present ? JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) : []

/** The answers give Hit Dice as printed. */
const hdFor = (printed: string): number[] => (printed === '9 to 11' ? [9, 10, 11] : [parseInt(printed) || 1])

describe.skipIf(!present)('the samples in ../shared/samples', () => {
  test('are listed with their answers', () => expect(samples.length).toBeGreaterThan(0))

  test.each(samples)('$file', async ({ file, expect: answer }) => {
    const { tables, creatures } = await importFile(join(folder, file), {})
    const wanted = answer.tables ?? answer.also_roll_tables
    if (wanted)
      expect(
        tables.map(({ name, dice, rows }, at) => {
          const roll = wanted[at]?.spot.roll ?? 0
          const text = rows.find(({ min, max }) => min <= roll && roll <= max)?.text
          return { name: wanted[at]?.name === null ? null : name, die: dice, rows: rows.length, spot: { roll, text } }
        }),
      ).toEqual(wanted.map(({ name, die, rows, spot }) => ({ name, die, rows, spot })))
    expect(creatures).toHaveLength(answer.monster_count ?? 0)
    const read = creatures.map(({ name, hd }) => ({ name: name.toLowerCase(), hd }))
    const converted = ({ name, hd }: { name: string; hd: string }) => ({ name: name.toLowerCase(), hd: hdFor(hd) })
    for (const spot of answer.spots ?? []) expect(read).toContainEqual(converted(spot))
    if (answer.all) expect(read).toEqual(answer.all.map(converted))
  })
})
