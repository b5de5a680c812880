import { rulebookSchema, type Rulebook } from '#game/library/schema'
import classes from '#resources/characters/classes.json'
import conditions from '#resources/characters/conditions.json'
import gear from '#resources/characters/gear.json'
import species from '#resources/characters/species.json'
import bestiary from '#resources/creatures/bestiary.json'
import nonhumans from '#resources/creatures/nonhumans.json'
import people from '#resources/creatures/people.json'
import reaction from '#resources/tables/reaction.json'
import terrains from '#resources/tables/terrains.json'
import underworld from '#resources/tables/underworld.json'
import { creationData, creationTables } from './resources/creation'
import { magicData, magicTables } from './resources/magic'
import { tirikeluData } from './resources/tirikelu'
import { referenceData, referenceTables } from './resources/reference'

export const rulebook: Rulebook = rulebookSchema.parse({
  creatures: [...bestiary, ...nonhumans, ...people],
  tables: [...terrains, ...underworld, ...reaction, ...creationTables, ...magicTables, ...referenceTables],
  species,
  classes,
  gear,
  conditions,
  ...referenceData,
  ...tirikeluData,
  ...magicData,
  ...creationData,
})
