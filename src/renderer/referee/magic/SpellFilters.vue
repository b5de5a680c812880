<script setup lang="ts">
import { computed } from 'vue'
import { featureOf } from '#game/characters/party'
import { SPELL_LEVELS } from '#game/library/magic/entries'
import { entryOptions, wordOptions, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import type { SpellFilter } from './filter'

const filter = defineModel<SpellFilter>({ required: true })
const campaign = useCampaign()
const temples = computed(() =>
  entryOptions(Object.values(campaign.book.deities).sort((a, b) => a.name.localeCompare(b.name))),
)
const readers = computed(() =>
  campaign.party
    .filter((each) => campaign.state.spellbooks[each.id] ?? featureOf(campaign.book, each, 'spellcasting'))
    .flatMap(({ id, name }): Option[] => [
      [`knows ${id}`, `${name} can cast`],
      [`learns ${id}`, `${name} may learn`],
    ]),
)
</script>

<template>
  <div class="wrap">
    <SelectField
      v-model="filter.level"
      label="Level"
      :options="[[-1, 'Any level'], ...SPELL_LEVELS.map((level) => [level, `Level ${level}`] as const)]"
    />
    <SelectField
      v-model="filter.temple"
      label="Temple"
      :options="[['', 'Any temple'], ...temples, ['shaman', 'Shaman']]"
    />
    <SelectField
      v-model="filter.type"
      label="Kind"
      :options="[['', 'Psychic or ritual'], ...wordOptions(['psychic', 'ritual'])]"
    />
    <SelectField
      v-if="readers.length"
      v-model="filter.reader"
      class="reader"
      label="Character"
      :options="[['', 'For anyone'], ...readers]"
    />
  </div>
</template>

<style scoped>
.reader {
  flex: 1 0 100px;
  width: 0;
  max-width: 220px;
}
</style>
