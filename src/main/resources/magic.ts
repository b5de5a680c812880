export const magicData = { spells: [], magicItems: [] }

export const magicTables: unknown[] = []
