import { facts, type Article, type ArticleSource } from '../article'
import type { Legion, Topic } from './schema'

export const HOUSE_RULE = 'House rule.'

const ordinal = (number: number): string =>
  `${number}${(Math.floor(number / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`

/** As "1st Heavy Infantry". */
export const designationOf = ({ number, arm }: Pick<Legion, 'number' | 'arm'>): string => `${ordinal(number)} ${arm}`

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
