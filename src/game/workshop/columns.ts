/** What a column of an imported sheet can hold, as the preview offers it. */
export const COLUMN_ROLES = {
  roll: 'Roll',
  to: 'Roll, upper end',
  weight: 'Weight',
  result: 'Result',
  table: 'A table of its own',
  group: 'Which table',
  dice: 'The table’s dice',
  name: 'Creature’s name',
  hd: 'Hit Dice',
  attacks: 'Attacks',
  damage: 'Damage',
  number: 'Number met',
  type: 'Type',
  special: 'Special abilities',
  description: 'Description',
  notes: 'Keep in the notes',
  skip: 'Leave out',
} as const

export type ColumnRole = keyof typeof COLUMN_ROLES

/** How one sheet is to be read. */
export interface ColumnChoice {
  roles: ColumnRole[]
  /** Its first row names the columns. */
  headed: boolean
}
