export const creationData = {}

export const creationTables: unknown[] = []
