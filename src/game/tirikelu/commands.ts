import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { PACKAGES } from '../library/tirikelu/terms'
import { draftCommands } from './draft-commands'
import { intelligenceSchema, pricesSchema, skillsSchema, type TirikeluGame } from './schema'
import { sheetCommands } from './sheet-commands'

const command = commandsFor<TirikeluGame>()

export const tirikeluCommands = {
  ...draftCommands,
  ...sheetCommands,

  'tirikelu.settings': command(
    'Change a Freaks and Favours setting',
    {
      prices: pricesSchema.partial().strict().optional(),
      intelligence: intelligenceSchema.optional(),
      packages: z.partialRecord(z.enum(PACKAGES), skillsSchema).optional(),
    },
    ({ state: { tirikelu } }, { prices, packages, ...plain }) => {
      Object.assign(tirikelu, plain)
      Object.assign(tirikelu.prices, prices)
      Object.assign(tirikelu.packages, packages)
    },
  ),
}
