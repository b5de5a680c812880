import { computed } from 'vue'
import type { Area, AreaBand } from '#game/adventures/area-schema'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'

/** A band's creature: whole if it is the adventure's own, and otherwise as the catalogue lists it. */
export function useBandCreature(props: { area: Area; band: AreaBand }) {
  const campaign = useCampaign()
  const library = useLibrary()
  const special = computed(() => campaign.state.adventures[props.area.adventureId]?.creatures[props.band.creatureId])
  const creature = computed(() => special.value ?? library.creatures.find(({ id }) => id === props.band.creatureId))
  return { special, creature }
}
