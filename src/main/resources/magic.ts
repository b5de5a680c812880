import amulets from '#resources/magic/amulets.json'
import artifacts from '#resources/magic/artifacts.json'
import charms from '#resources/magic/charms.json'
import eyes from '#resources/magic/eyes.json'
import spells0 from '#resources/magic/spells-0.json'
import spells1 from '#resources/magic/spells-1.json'
import spells2 from '#resources/magic/spells-2.json'
import spells3 from '#resources/magic/spells-3.json'
import { evenTable } from './even-table'

const magicItems = [...eyes, ...amulets, ...artifacts]

export const magicData = { spells: [...spells0, ...spells1, ...spells2, ...spells3], magicItems, charms }

const tableOf = (id: string, name: string, items: { name: string }[]) =>
  evenTable(
    id,
    name,
    items.map((item) => item.name),
  )

export const magicTables: unknown[] = [
  tableOf('eye', 'Eyes', eyes),
  tableOf('amulet', 'Amulets', amulets),
  tableOf('artifact', 'Artifacts', artifacts),
  tableOf('magic-item', 'Magic items', magicItems),
]
