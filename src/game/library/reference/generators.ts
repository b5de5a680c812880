interface GeneratorName {
  id: string
  name: string
  aliases: string[]
  summary: string
}

/** The results made of several rolls, as they are found and listed. Their rules are in `generators`. */
export const GENERATORS = [
  { id: 'job', name: 'Job offer', aliases: ['Mission'], summary: 'A named patron, a mission and a starting point' },
  { id: 'patron', name: 'Patron', aliases: [], summary: 'Someone with work to offer, and their retinue' },
  { id: 'npc', name: 'Ready NPC', aliases: ['NPC'], summary: 'A name, clan, temple and stats' },
  { id: 'tribe', name: 'Tribe', aliases: [], summary: 'A people fresh off the boat, with one of its families' },
  { id: 'tubeway-station', name: 'Tubeway station', aliases: ['Station'], summary: 'Six dice, read across six tables' },
  { id: 'travel-disk', name: 'Travel disk', aliases: ['Disk'], summary: 'Ten tubeway destinations that stay fixed' },
] as const satisfies GeneratorName[]

export type GeneratorId = (typeof GENERATORS)[number]['id']
