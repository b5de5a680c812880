import type { MagicItem, Mode } from './schema'

export const SPELL_LEVELS = [0, 1, 2, 3] as const
export const SPELL_TYPES = ['psychic', 'ritual', 'none'] as const
export const ITEM_KINDS = ['eye', 'amulet', 'artifact'] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

/** The book's entries, then a campaign's own by name, without those archived. */
export const onOffer = <Entry extends { name: string; archived?: true }>(
  book: Record<string, Entry>,
  own: Record<string, Entry>,
): Entry[] => [
  ...Object.values(book),
  ...Object.values(own)
    .filter(({ archived }) => !archived)
    .sort((a, b) => a.name.localeCompare(b.name)),
]

/** The modes open to a caster. Of several with one name, the one of the highest level that they have reached. */
export function modesAt({ modes }: { modes: Mode[] }, level: number): Mode[] {
  const open = new Map<string | undefined, Mode>()
  for (const mode of modes) {
    const from = mode.fromLevel ?? 1
    if (from <= level && from >= (open.get(mode.name)?.fromLevel ?? 1)) open.set(mode.name, mode)
  }
  return [...open.values()]
}

/** What the players know it by until it is identified. */
export const looksOf = ({ looks, kind }: MagicItem): string =>
  looks ?? { eye: 'Unknown Eye', amulet: 'Unknown amulet', artifact: 'Strange device' }[kind]
