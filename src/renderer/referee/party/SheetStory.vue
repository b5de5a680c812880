<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { describeSpan } from '#game/core/time'
import CheckField from '../../ui/CheckField.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import ClanRow from './ClanRow.vue'
import { editCharacter as edit } from './edit'
import SheetFate from './SheetFate.vue'
import WordList from './WordList.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const learning = computed(() => character.newcomer && campaign.state.timers[campaign.state.start.timerId ?? ''])
const testTongue = () =>
  campaign.run('party.save', { targets: [character.id], attribute: 'INT', against: 'difficult Tsolyáni' })
</script>

<template>
  <div class="stack story">
    <ClanRow :character />
    <div class="wrap">
      <h3 class="caption">Deity</h3>
      <SelectField
        :model-value="character.deity ?? ''"
        label="Deity"
        :options="[['', 'None'], ...entryOptions(Object.values(campaign.book.deities))]"
        @update:model-value="edit(character, { deity: $event || null })"
      />
      <span class="dim small grow">{{ campaign.book.deities[character.deity ?? '']?.about }}</span>
    </div>
    <WordList
      label="Languages"
      one="language"
      :words="character.languages"
      :suggestions="Object.values(campaign.book.languages).map(({ name }) => name)"
      @commit="edit(character, { languages: $event })"
    />
    <div v-if="learning" class="row">
      <span class="gold grow">
        Tests INT to follow or speak difficult Tsolyáni, for
        {{ describeSpan(learning.dueAt - campaign.state.clock) }} more.
      </span>
      <button class="button" @click="testTongue">Call for the test</button>
    </div>
    <label class="field">
      <span>Background</span>
      <TextField
        :value="character.background"
        label="Background"
        :lines="2"
        @commit="edit(character, { background: $event })"
      />
    </label>
    <label class="field">
      <span>Notes, for your eyes only</span>
      <TextField :value="character.notes" label="Notes" :lines="3" @commit="edit(character, { notes: $event })" />
    </label>
    <SheetFate :character>
      <CheckField
        v-if="campaign.state.start.kind === 'boat'"
        :model-value="character.newcomer"
        @update:model-value="edit(character, { newcomer: $event })"
      >
        Fresh off the boat
      </CheckField>
    </SheetFate>
  </div>
</template>

<style scoped>
.story {
  font-size: 13px;
}
.story :deep(.caption) {
  width: 82px;
}
</style>
