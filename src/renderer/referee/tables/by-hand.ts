/** What was rolled by hand: one number is a total, where one will do, and several are the dice in order. */
export function readByHand(text: string, takesTotal: boolean): { total?: number; faces?: number[] } {
  const numbers = (text.match(/(?<!\d)-?\d+/g) ?? []).map(Number)
  if (!numbers.length) return {}
  return takesTotal && numbers.length === 1 ? { total: numbers[0] } : { faces: numbers }
}
