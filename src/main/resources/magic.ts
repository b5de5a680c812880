export const magicData = {}

export const magicTables: unknown[] = []
