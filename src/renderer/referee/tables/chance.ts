/** As a percentage that never rounds a possibility away. */
export function describeChance(chance: number): string {
  if (chance <= 0) return '0%'
  if (chance < 0.0001) return '<0.01%'
  if (chance > 0.9995 && chance < 1 - 1e-12) return '>99.9%'
  return `${Number((chance * 100).toFixed(chance < 0.1 ? 2 : 1))}%`
}
