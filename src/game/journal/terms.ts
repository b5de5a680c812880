export const PAGE_KINDS = ['note', 'person', 'clan', 'mission'] as const
export type PageKind = (typeof PAGE_KINDS)[number]

export const PAGE_HEADINGS: Record<PageKind, string> = {
  note: 'Notes',
  person: 'People',
  clan: 'Clans',
  mission: 'Missions',
}

export const LONGEST_PAGE = 50_000

/** A link to something by its name, as `[[Area 8]]`. */
export const NAMED_LINK = /\[\[([^[\]\n]{1,120})\]\]/g
