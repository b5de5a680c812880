import { z } from 'zod'
import { idSchema } from '#game/core/value-schema'
import { generatorEntry } from '#game/generators/registry'
import { keyOf } from '#game/library/article'
import { catalogue, creatureEntry } from '#game/library/catalogue'
import type { LibraryRequests } from '#ipc/library'
import type { RequestTable } from './request-table'

export const libraryRequests: RequestTable<LibraryRequests> = {
  'library.catalogue': { argument: z.undefined(), handle: ({ library }) => catalogue(library) },
  'library.creature': { argument: idSchema, handle: ({ library }, id) => creatureEntry(library, id) },
  'library.table': { argument: idSchema, handle: ({ library }, id) => library.table(id) },
  'library.article': {
    argument: z.string().max(200),
    handle: ({ library }, key) => library.articles().find((each) => keyOf(each) === key),
  },
  'library.articles': { argument: z.undefined(), handle: ({ library }) => library.articles() },
  'library.generator': { argument: idSchema, handle: ({ library }, id) => generatorEntry(library, id) },
  'library.magic': {
    argument: z.undefined(),
    handle: ({ library: { own } }) => ({ spells: own.spells, magicItems: own.magicItems }),
  },
}
