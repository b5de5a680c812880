<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { MAX_DEPTH } from '#game/core/terms'
import { currentEncounter } from '#game/encounters/card'
import { regionTableId } from '#game/encounters/region'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { CHORD } from '../shell/keyboard'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useMainAction, useScreen } from '../stores/screen'
import EncounterCard from './EncounterCard.vue'
import SavedCards from './SavedCards.vue'

const campaign = useCampaign()
const library = useLibrary()
const screen = useScreen()
const encounter = computed(() => currentEncounter(campaign.state))

// A card may be opened from far down the list of saved ones.
const scroller = useTemplateRef('scroller')
watch(
  () => encounter.value?.id,
  () => scroller.value?.scrollTo(0, 0),
)

const tables = computed(() =>
  library.tables.filter(({ id, encounters }) => encounters || id === regionTableId(campaign.state.place)),
)
const tableId = computed({
  get: () => screen.draw.tableId,
  set: (id) => (screen.chosenDraw.tableId = id),
})
const table = computed(() => tables.value.find(({ id }) => id === tableId.value))
const depth = computed(() => screen.draw.depth)
const total = ref<number | ''>('')

async function roll(mix = false): Promise<void> {
  const draw = { ...screen.draw, total: total.value === '' ? undefined : total.value }
  if (await campaign.run('encounter.roll', { ...draw, mix })) total.value = ''
}

useMainAction(() => {
  if (!encounter.value) return { label: 'roll an encounter', run: roll }
  if (!encounter.value.bands.length)
    return { label: 'log it and move on', run: () => campaign.run('encounter.pass', {}) }
  return { label: 'fight', run: () => campaign.run('encounter.fight', {}) }
})
</script>

<template>
  <section class="pane" aria-label="Encounter">
    <header>
      <h1>Encounter</h1>
      <form class="wrap end" @submit.prevent="roll()">
        <SelectField v-model="tableId" label="Table" :options="entryOptions(tables)" />
        <label v-if="table?.perDepth" class="row dim">
          Depth
          <NumberField
            :value="depth"
            label="Depth"
            :min="1"
            :max="MAX_DEPTH"
            @commit="screen.chosenDraw.depth = $event"
          />
        </label>
        <input
          v-model.number="total"
          class="by-hand"
          type="number"
          aria-label="Total rolled by hand"
          :placeholder="`${table?.perDepth && depth > 1 ? depth : ''}${table?.dice ?? ''} by hand`"
        />
        <button class="button" :class="{ primary: !encounter }">
          <Dices /> Roll <kbd aria-hidden="true">{{ CHORD }}+E</kbd>
        </button>
        <button type="button" class="button" @click="campaign.run('encounter.blank', {})">From scratch</button>
      </form>
    </header>
    <div ref="scroller" class="stack scrolls grow">
      <EncounterCard v-if="encounter" :encounter @mix="roll(true)" />
      <div v-else class="empty dim">
        <p>
          One roll gives a finished card: who, how many, their HP, their mood and the odds. Then lock, reroll or retype
          any part.
        </p>
      </div>
      <SavedCards />
    </div>
  </section>
</template>

<style scoped>
.scrolls {
  scroll-padding-bottom: 80px;
}
input.by-hand {
  width: 120px;
}
select {
  max-width: 200px;
}
</style>
