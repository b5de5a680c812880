<script setup lang="ts">
import { ChevronsUp } from '@lucide/vue'
import type { Character } from '#game/characters/schema'
import { eventsNeeded, isDueALevel } from '#game/creation/advancement'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import TestMenu from '../fight/TestMenu.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter, type CharacterChanges } from './edit'
import PortraitMenu from './PortraitMenu.vue'
import PrintButton from './print/PrintButton.vue'
import PrintSheet from './print/PrintSheet.vue'
import { useParty } from './store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
const edit = (changes: CharacterChanges) => editCharacter(character, changes)
</script>

<template>
  <header>
    <PortraitMenu :character />
    <div class="row">
      <TextField
        class="name grow quiet"
        :value="character.name"
        label="Name"
        required
        @commit="edit({ name: $event })"
      />
      <span v-if="character.dead" class="chip hurt">Dead</span>
      <span v-else-if="character.retired" class="chip">Retired</span>
      <TestMenu :character />
      <button
        class="button"
        :class="{ primary: isDueALevel(campaign.book, character) }"
        @click="party.open('level', character.id)"
      >
        <ChevronsUp /> Level up
      </button>
      <PrintButton><PrintSheet :character /></PrintButton>
    </div>
    <div class="wrap calling">
      <SelectField
        :model-value="character.species"
        label="Species"
        :options="entryOptions(Object.values(campaign.book.species))"
        @update:model-value="edit({ species: $event })"
      />
      <SelectField
        :model-value="character.class"
        label="Class"
        :options="entryOptions(Object.values(campaign.book.classes))"
        @update:model-value="edit({ class: $event })"
      />
      <label class="row">
        <span class="dim">Level</span>
        <NumberField :value="character.level" label="Level" :min="1" :max="99" @commit="edit({ level: $event })" />
      </label>
      <label class="row" title="As many as the next level’s number, and one more for a slow species">
        <span class="dim">Events</span>
        <NumberField :value="character.events" label="Events" @commit="edit({ events: $event })" />
        <span class="dim">of {{ eventsNeeded(campaign.book, character) }}</span>
      </label>
      <label class="row">
        <span class="dim">Seat</span>
        <NumberField :value="character.seat" label="Seat" :min="1" :max="99" @commit="edit({ seat: $event })" />
      </label>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 12px;
  align-items: center;
}
header > :deep(.portrait) {
  grid-row: span 2;
}
header > .row {
  gap: 6px;
}
.name {
  padding-block: 0;
  padding-left: 2px;
  font-size: 26px;
}
.calling {
  gap: 4px 12px;
  font-size: 13px;
}
.calling .row {
  gap: 4px;
}
.calling input[type='number'] {
  width: 38px;
  padding-inline: 0;
}
@container (max-width: 700px) {
  header {
    column-gap: 6px;
  }
  header > :deep(.portrait) {
    grid-row: auto;
  }
  header :deep(.button svg) {
    display: none;
  }
  .name {
    font-size: 20px;
  }
  select {
    max-width: 80px;
  }
  .calling {
    grid-column: span 2;
    gap: 3px 6px;
    font-size: 12px;
  }
  .calling input[type='number'] {
    width: 26px;
  }
}
</style>
