import type { Vocabulary } from '../command-line/intent'
import { readCast, readPrayer, readTest, readUse } from './readings'

export const magicVocabulary: Vocabulary = {
  title: 'Magic',
  actions: [
    { word: 'cast', label: 'Cast a spell', usage: ['cast light', 'cast doomkill b c', 'cast b sleep'], read: readCast },
    { word: 'use', label: 'Use an ability or a magic item', usage: ['use sneak', 'use ruby eye b'], read: readUse },
    { word: 'test', label: 'Test an attribute', usage: ['test 2 dex', 'test 2 dex adv'], read: readTest },
    { word: 'pray', label: 'Call for Divine Intervention', usage: ['pray 4'], read: readPrayer },
  ],
}
