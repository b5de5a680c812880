<script setup lang="ts">
import { ChevronDown, Flame, MapPin, Moon, Sun } from '@lucide/vue'
import { computed } from 'vue'
import { inDaylight, lightingOf } from '#game/characters/light'
import { MAX_DEPTH, TERRAINS } from '#game/core/terms'
import { capitalised, listed } from '#game/core/text'
import { describeUsage } from '#game/dice/usage'
import { regionTableId } from '#game/encounters/region'
import { isUsedUp } from '#game/items/items'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions, type Option } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'

const campaign = useCampaign()
const place = computed(() => campaign.state.place)
const library = useLibrary()
const ownTables = computed(() => library.tables.filter(({ own }) => own))
const regionTable = computed(() => library.tables.find(({ id }) => id === place.value.tableId))
const tableOptions = computed((): Option[] => [
  ['', place.value.terrain === 'town' ? 'None' : `The book’s: ${capitalised(place.value.terrain)}`],
  ...entryOptions(ownTables.value),
])
const lighting = computed(() => lightingOf(campaign.view))
const lamps = computed(() =>
  campaign.party.flatMap((character) =>
    character.items
      .filter((item) => item.usage?.supply === 'light' && !isUsedUp(item))
      .map((item) => ({ character, item })),
  ),
)
</script>

<template>
  <PopMenu label="Place and light" :width="320" align="start">
    <template #trigger>
      <button class="button" title="Place and light">
        <MapPin />
        {{ capitalised(place.terrain) }}{{ place.terrain === 'underworld' ? `, depth ${place.depth}` : '' }}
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
    <div class="wrap">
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
    <h3 class="caption">Light</h3>
    <p v-if="lighting.dark" class="hurt">
      The party is in the dark.
      <template v-if="lighting.seeing.length">{{ listed(lighting.seeing) }} can see Nearby.</template>
    </p>
    <p v-else>{{ listed(lighting.sources) }}</p>
    <CheckField
      v-for="{ character, item } in lamps"
      :key="item.id"
      :model-value="item.inUse"
      @update:model-value="campaign.run('item.edit', { characterId: character.id, itemId: item.id, inUse: $event })"
    >
      {{ character.name }}’s {{ item.name.toLowerCase() }}
      <span class="dim">{{ describeUsage(item.usage?.die ?? 0) }}, {{ item.quantity }} left</span>
    </CheckField>
  </PopMenu>
</template>

<style scoped>
.region {
  max-width: 120px;
}
</style>
