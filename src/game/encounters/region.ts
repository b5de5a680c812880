import type { Place } from '../core/schema'

/** The table that the party's place rolls encounters on. A town has none, unless the referee gives it one. */
export const regionTableId = ({ tableId, terrain }: Place): string | undefined =>
  tableId ?? (terrain === 'town' ? undefined : terrain)
