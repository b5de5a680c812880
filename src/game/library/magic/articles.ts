import type { ArticleSource } from '../article'

export const magicArticles: ArticleSource = () => []
