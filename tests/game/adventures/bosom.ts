import { adventureFileSchema } from '#game/adventures/schema'
import included from '#resources/adventures/avanthes-ample-bosom.json'
import { found, Table } from '../table'

export const BOSOM = adventureFileSchema.parse(included)

/** Two characters at the foot of the hill. */
export function atTheHill() {
  const table = new Table().join('Ana').join('Bel').do('adventure.import', { file: BOSOM })
  const area = (key: number) =>
    found(
      Object.values(table.state.areas).find((each) => each.key === `${key}`),
      `area ${key}`,
    )
  const entry = (key: number, id: string) => ({ areaId: area(key).id, id })
  const marks = (key: number) => table.state.visits[area(key).id]?.marks ?? {}
  return { table, area, entry, marks }
}
