/** What this subject adds to a campaign. */
export const journalShape = {}
