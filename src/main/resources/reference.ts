export const referenceData = {}

export const referenceTables: unknown[] = []
