import type { Article, ArticleSource } from '../article'
import { onOffer } from './entries'
import { itemFacts, itemSummary, spellFacts, spellSummary } from './facts'
import type { MagicItem, Spell } from './schema'

const wordsOf = ({ id, name, aliases, description, houseRule, notes }: Spell | MagicItem) => ({
  id,
  name,
  aliases,
  text: [description, houseRule && `House rule: ${houseRule}`, notes].filter(Boolean).join('\n\n'),
})

export const magicArticles: ArticleSource = (rulebook, own) => [
  ...onOffer(rulebook.spells, own.spells).map((spell): Article => ({
    ...wordsOf(spell),
    kind: 'spell',
    summary: spellSummary(spell),
    facts: spellFacts(rulebook, spell),
    fields: { level: spell.level, type: spell.type, temples: spell.temples },
  })),
  ...onOffer(rulebook.magicItems, own.magicItems).map((item): Article => ({
    ...wordsOf(item),
    kind: item.kind,
    summary: itemSummary(item),
    facts: itemFacts(item),
    fields: { unique: !!item.unique },
  })),
]
