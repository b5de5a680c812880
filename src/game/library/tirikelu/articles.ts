import type { ArticleSource } from '../article'

export const tirikeluArticles: ArticleSource = () => []
