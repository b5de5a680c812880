import type { OwnEntries, Rulebook } from './schema'

export const ARTICLE_KINDS = [
  'spell',
  'eye',
  'amulet',
  'artifact',
  'species',
  'class',
  'clan',
  'deity',
  'language',
  'equipment',
  'legion',
  'trait',
  'rule',
  'lore',
] as const
export type ArticleKind = (typeof ARTICLE_KINDS)[number]

/** Any entry of the library that is neither creature nor table, in the form in which it is found and read. */
export interface Article {
  kind: ArticleKind
  /** Unique within its kind. */
  id: string
  name: string
  aliases: string[]
  /** A few words for a list, as "Level 2, ritual". */
  summary: string
  facts: [label: string, value: string][]
  /** Plain text, with a blank line between paragraphs. */
  text: string
  /** What scripts want beside the words, such as a spell's `level`. */
  fields?: Record<string, unknown>
}

export type ArticleSource = (rulebook: Rulebook, own: OwnEntries) => Article[]

export const isArticle = <Entry extends { kind: string }>(
  entry: Entry,
): entry is Extract<Entry, { kind: ArticleKind }> => ARTICLE_KINDS.some((kind) => kind === entry.kind)

/** Unique in the whole library. */
export const keyOf = ({ kind, id }: { kind: string; id: string }): string => `${kind}:${id}`

/** Leaves out those that do not apply. */
export const facts = (all: Record<string, string | false | undefined>): Article['facts'] =>
  Object.entries(all).filter((fact): fact is [string, string] => !!fact[1])
