import type { Vocabulary } from '../command-line/intent'

export const tablesVocabulary: Vocabulary = {}
