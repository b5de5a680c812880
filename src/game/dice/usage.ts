/** The chain of usage dice. Armour and damage dice step along it too. */
export const DIE_CHAIN = [4, 6, 8, 10, 12, 20, 30] as const

/** The die so many sizes up or down: 0 below d4, and never above d30. */
export function stepDie(die: number, steps: number): number {
  const index = (DIE_CHAIN as readonly number[]).indexOf(die) + steps
  return DIE_CHAIN[Math.min(index, DIE_CHAIN.length - 1)] ?? 0
}

/** A 1 or 2 shrinks a usage die; 0 means used up. */
export const usageAfter = (die: number, face: number): number => (face <= 2 ? stepDie(die, -1) : die)

/** The die of `Ud6`, if the text names one on the chain. */
export function parseUsageDie(text: string): number | undefined {
  const die = Number(/^ud(\d+)$/i.exec(text.trim())?.[1])
  return DIE_CHAIN.find((size) => size === die)
}

export const describeUsage = (die: number): string => (die ? `Ud${die}` : 'used up')
