import type { ArticleSource } from './article'
import { creationArticles } from './creation/articles'
import { magicArticles } from './magic/articles'
import { tirikeluArticles } from './tirikelu/articles'
import { referenceArticles } from './reference/articles'

const SOURCES = [creationArticles, magicArticles, tirikeluArticles, referenceArticles]

export const allArticles: ArticleSource = (rulebook, own) => SOURCES.flatMap((source) => source(rulebook, own))
