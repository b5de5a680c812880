/** Never rounds a possibility away, or a likelihood up to certainty. */
export function percent(count: number, total: number): string {
  const rounded = Math.round((100 * count) / total)
  if (rounded === 0 && count > 0) return '<1%'
  return rounded === 100 && count < total ? '>99%' : `${rounded}%`
}
