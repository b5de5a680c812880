<script setup lang="ts">
import { ChevronDown, Flame, MapPin, Moon, Sun } from '@lucide/vue'
import { computed } from 'vue'
import { inDaylight, lightingOf } from '#game/characters/light'
import { MAX_DEPTH, TERRAINS } from '#game/core/terms'
import { capitalised } from '#game/core/text'
import { regionTableId } from '#game/encounters/region'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions, type Option } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import LightSection from './LightSection.vue'

const campaign = useCampaign()
const place = computed(() => campaign.state.place)
const whereabouts = computed(() => {
  const { terrain, depth } = place.value
  if (terrain === 'underworld') return `Underworld, depth ${depth}`
  // Alone on a button, the word would read as an order.
  return terrain === 'clear' ? 'Clear terrain' : capitalised(terrain)
})
const library = useLibrary()
const ownTables = computed(() => library.tables.filter(({ own }) => own))
const regionTable = computed(() => library.tables.find(({ id }) => id === place.value.tableId))
const tableOptions = computed((): Option[] => [
  ['', place.value.terrain === 'town' ? 'None' : `The book’s: ${capitalised(place.value.terrain)}`],
  ...entryOptions(ownTables.value),
])
const lighting = computed(() => lightingOf(campaign.view))
</script>

<template>
  <PopMenu label="Place and light" :width="380" align="start">
    <template #trigger>
      <button class="button" title="Place and light">
        <MapPin class="optional" />
        {{ whereabouts }}
        <span v-if="regionTable" class="chip gold region optional"
          ><span class="clipped">{{ regionTable.name }}</span></span
        >
        <span v-if="place.safe" class="chip well">Safe</span>
        <span v-if="lighting.dark" class="chip hurt"><Moon /> Dark</span>
        <component :is="inDaylight(campaign.state) ? Sun : Flame" v-else class="gold" />
        <ChevronDown />
      </button>
    </template>
    <h3 class="caption">Where the party is</h3>
    <div class="terrains">
      <button
        v-for="terrain in TERRAINS"
        :key="terrain"
        class="button"
        :aria-pressed="place.terrain === terrain"
        @click="campaign.run('place.set', { terrain })"
      >
        {{ capitalised(terrain) }}
      </button>
    </div>
    <label v-if="place.terrain === 'underworld'" class="row">
      Depth
      <NumberField
        :value="place.depth"
        label="Depth"
        :min="1"
        :max="MAX_DEPTH"
        @commit="campaign.run('place.set', { depth: $event })"
      />
    </label>
    <label v-if="ownTables.length" class="field">
      <span>Encounter table</span>
      <SelectField
        :model-value="place.tableId ?? ''"
        label="Encounter table"
        :options="tableOptions"
        @update:model-value="campaign.run('place.set', { tableId: $event || null })"
      />
    </label>
    <p v-if="!regionTableId(place)" class="dim small">A town has no encounter checks, and feeds the party.</p>
    <CheckField v-else :model-value="place.safe" @update:model-value="campaign.run('place.set', { safe: $event })">
      A safe place: no encounter checks
    </CheckField>
    <LightSection :lighting />
  </PopMenu>
</template>

<style scoped>
.region {
  max-width: 120px;
}
.terrains {
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 6px;
}
</style>
