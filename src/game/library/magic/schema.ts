/** What this part adds to the rulebook. */
export const magicBookShape = {}

/** What it adds to a campaign's own entries. */
export const ownMagicShape = {}
