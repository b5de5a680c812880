import { facts, type Article, type ArticleSource } from '../article'
import type { Legion, Topic } from './schema'

export const HOUSE_RULE = 'House rule.'

const ORDINALS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })

/** As "1st Heavy Infantry". */
export const designationOf = ({ number, arm }: Pick<Legion, 'number' | 'arm'>): string =>
  `${number}${ORDINALS[ordinals.select(number)] ?? 'th'} ${arm}`

function legionArticle(legion: Legion): Article {
  const { id, name, note = '', ...fields } = legion
  const designation = designationOf(legion)
  return {
    kind: 'legion',
    id,
    name,
    aliases: [designation],
    summary: designation,
    facts: facts({ Devotion: legion.devotion, Base: legion.base }),
    text: note,
    fields: { ...fields, designation },
  }
}

const topicArticle =
  (kind: 'rule' | 'lore') =>
  ({ section, text, houseRule, ...topic }: Topic): Article => ({
    ...topic,
    kind,
    summary: section,
    text: [...text, ...(houseRule ? [`${HOUSE_RULE} ${houseRule}`] : [])].join('\n\n'),
    fields: { section, ...(houseRule && { houseRule }) },
  })

export const referenceArticles: ArticleSource = ({ legions, rules, lore }) => [
  ...legions.map(legionArticle),
  ...rules.map(topicArticle('rule')),
  ...lore.map(topicArticle('lore')),
]
