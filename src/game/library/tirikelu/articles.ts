import { capitalised, plural, signed } from '../../core/text'
import type { Article, ArticleSource } from '../article'
import type { Trait } from './schema'
import { describeChance, kindOf } from './traits'

const SOURCE = 'Freaks and Favours'

function traitArticle(trait: Trait): Article {
  const { id, name, cost, text, starred, freak, chance } = trait
  const facts: Article['facts'] = [['Cost', signed(cost)]]
  if (starred) facts.push(['Starred', 'One starred trait at most'])
  if (freak) facts.push(['Freak', 'Of very low lineage'])
  if (chance) facts.push(['Chance', describeChance(chance)])
  return {
    kind: 'trait',
    id,
    name,
    aliases: [],
    summary: `${capitalised(kindOf(trait))}, ${cost < 0 ? 'gives' : 'costs'} ${plural(Math.abs(cost), 'point')}`,
    facts: [...facts, ['From', SOURCE]],
    text,
    fields: { cost, type: kindOf(trait), starred: !!starred },
  }
}

export const tirikeluArticles: ArticleSource = ({ tirikelu }) => [
  ...Object.values(tirikelu.traits).map(traitArticle),
  ...tirikelu.rules.map((rule): Article => ({ ...rule, kind: 'rule', aliases: [], summary: SOURCE, facts: [] })),
]
