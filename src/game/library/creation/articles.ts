import type { ArticleSource } from '../article'

export const creationArticles: ArticleSource = () => []
