import classes from '#resources/characters/classes.json'
import species from '#resources/characters/species.json'
import backgrounds from '#resources/creation/backgrounds.json'
import callings from '#resources/creation/callings.json'
import gearChoices from '#resources/creation/choices.json'
import clans from '#resources/creation/clans.json'
import deities from '#resources/creation/deities.json'
import languages from '#resources/creation/languages.json'
import nameLists from '#resources/creation/names.json'
import origins from '#resources/creation/origins.json'
import packs from '#resources/creation/packs.json'
import prices from '#resources/creation/prices.json'
import { evenTable } from './even-table'

export const creationData = {
  clans,
  deities,
  languages,
  nameLists,
  prices,
  packs,
  gearChoices,
  origins,
  callings,
  backgrounds,
}

const namesOf = (entries: { name: string }[]): string[] => entries.map(({ name }) => name)
const tongues = (wanted: string): string[] => namesOf(languages.filter(({ kind }) => kind === wanted))
const rolledSpecies = species.filter(({ id }) => origins.some((origin) => origin.id === id && !origin.subspecies))

export const creationTables: unknown[] = [
  { id: 'clan', name: 'Clan', dice: 'd100', rows: clans.map(({ min, max, name }) => ({ min, max, text: name })) },
  evenTable('deity', 'Deity', namesOf(deities)),
  evenTable('species', 'Species', namesOf(rolledSpecies)),
  evenTable('class', 'Class', namesOf(classes)),
  evenTable('modern-language', 'Modern language', tongues('modern')),
  evenTable('ancient-language', 'Ancient language', tongues('ancient')),
  ...nameLists.map(({ id, name, names, die }) => evenTable(id, name, names, die)),
]
