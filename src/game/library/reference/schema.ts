/** What this part adds to the rulebook. */
export const referenceBookShape = {}
