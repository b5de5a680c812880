import { adventureVocabulary } from '../adventure/vocabulary'
import { encounterVocabulary } from '../encounter/vocabulary'
import { fightVocabulary } from '../fight/vocabulary'
import { journalVocabulary } from '../journal/vocabulary'
import { magicVocabulary } from '../magic/vocabulary'
import { partyVocabulary } from '../party/vocabulary'
import { shellVocabulary } from '../shell/vocabulary'
import { tablesVocabulary } from '../tables/vocabulary'
import { timeVocabulary } from '../time/vocabulary'
import { workshopVocabulary } from '../workshop/vocabulary'

/** Where a few letters fit several actions, the first comes first. */
export const VOCABULARIES = [
  encounterVocabulary,
  timeVocabulary,
  fightVocabulary,
  shellVocabulary,
  adventureVocabulary,
  journalVocabulary,
  magicVocabulary,
  partyVocabulary,
  tablesVocabulary,
  workshopVocabulary,
]
