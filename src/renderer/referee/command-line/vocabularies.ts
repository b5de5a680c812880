import { adventureVocabulary } from '../adventure/vocabulary'
import { journalVocabulary } from '../journal/vocabulary'
import { magicVocabulary } from '../magic/vocabulary'
import { partyVocabulary } from '../party/vocabulary'
import { tablesVocabulary } from '../tables/vocabulary'
import { workshopVocabulary } from '../workshop/vocabulary'

export const VOCABULARIES = [
  adventureVocabulary,
  journalVocabulary,
  magicVocabulary,
  partyVocabulary,
  tablesVocabulary,
  workshopVocabulary,
]
