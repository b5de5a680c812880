import { expect, it } from 'vitest'
import { openLibrary } from '#game/library/library'
import { rulebook as book } from '#main/rulebook'

const count = (entries: object) => Object.keys(entries).length

it('has as many of each thing as the book', () => {
  const { clans, deities, prices, packs, origins, callings } = book
  expect([clans, deities, prices, packs, origins, callings].map(count)).toEqual([37, 20, 66, 3, 11, 8])
  const languages = (wanted: string) => Object.values(book.languages).filter(({ kind }) => kind === wanted).length
  expect(['modern', 'ancient', 'species'].map(languages)).toEqual([20, 14, 9])
  expect(Object.values(book.nameLists).map(({ names }) => new Set(names).size)).toEqual([
    50,
    50,
    100,
    ...Array(10).fill(8),
  ])
})

it('covers the d100 with clans, once over', () => {
  const faces = Object.values(book.clans).flatMap(({ min, max }) =>
    Array.from({ length: max - min + 1 }, (_, at) => min + at),
  )
  expect(faces).toEqual(Array.from({ length: 100 }, (_, at) => at + 1))
})

it('puts each Cohort ten after the god, on the same side', () => {
  const cohorts = Object.values(book.deities).filter(({ cohortOf }) => cohortOf)
  expect(cohorts).toHaveLength(10)
  for (const { cohortOf = '', number, side } of cohorts)
    expect(book.deities[cohortOf]).toMatchObject({ number: number - 10, side })
})

it('names only things that exist', () => {
  const lines = [...Object.values(book.packs), ...Object.values(book.callings).flatMap(({ kits }) => kits)].flatMap(
    ({ lines }) => lines,
  )
  const unknown = (ids: (string | undefined)[], entries: object) => ids.filter((id) => id && !(id in entries))
  const origins = Object.values(book.origins)
  expect([
    ...unknown(
      lines.map(({ gear }) => gear),
      book.gear,
    ),
    ...unknown(
      lines.map(({ choice }) => choice),
      book.gearChoices,
    ),
    ...unknown(
      [...Object.values(book.prices), ...Object.values(book.gearChoices)].flatMap(({ gear }) => gear),
      book.gear,
    ),
    ...unknown(
      Object.values(book.clans).flatMap(({ worships }) => worships),
      { ...book.deities, stability: 1, change: 1 },
    ),
    ...unknown(
      origins.map(({ language }) => language),
      book.languages,
    ),
    ...unknown(
      origins.flatMap(({ nameLists }) => nameLists),
      book.nameLists,
    ),
    ...unknown(Object.keys(book.species), book.origins),
    ...unknown(Object.keys(book.classes), book.callings),
  ]).toEqual([])
})

it('lists each kind in full in the library', () => {
  const articles = openLibrary(book).articles()
  const kinds = ['species', 'class', 'clan', 'deity', 'language', 'equipment']
  expect(kinds.map((wanted) => articles.filter(({ kind }) => kind === wanted).length)).toEqual([11, 8, 37, 20, 43, 66])
})
