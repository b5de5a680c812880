import type { ArticleSource } from '../article'

export const referenceArticles: ArticleSource = () => []
