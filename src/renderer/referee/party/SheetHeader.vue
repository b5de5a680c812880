<script setup lang="ts">
import { ChevronsUp, UserRound } from '@lucide/vue'
import type { Character } from '#game/characters/schema'
import { eventsNeeded, isDueALevel } from '#game/creation/advancement'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import PictureField from '../adventure/PictureField.vue'
import { pictureUrl } from '../adventure/pictures'
import TestMenu from '../fight/TestMenu.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter } from './edit'
import PrintButton from './print/PrintButton.vue'
import { useParty } from './store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
const edit = editCharacter
</script>

<template>
  <header class="row">
    <PopMenu label="Portrait" align="start" :width="340">
      <template #trigger>
        <button class="portrait dim" aria-label="Portrait" title="Choose a portrait">
          <img v-if="character.portrait" :src="pictureUrl(character.portrait)" alt="" />
          <UserRound v-else />
        </button>
      </template>
      <PictureField
        label="Portrait"
        :model-value="character.portrait"
        @update:model-value="edit(character, { portrait: $event ?? null })"
      />
    </PopMenu>
    <div class="stack grow lines">
      <div class="wrap">
        <TextField
          class="name grow quiet"
          :value="character.name"
          label="Name"
          required
          @commit="edit(character, { name: $event })"
        />
        <TestMenu :character />
        <button
          class="button"
          :class="{ primary: isDueALevel(campaign.book, character) }"
          @click="party.open('level', character.id)"
        >
          <ChevronsUp /> Level up
        </button>
        <PrintButton :character />
      </div>
      <div class="wrap calling">
        <SelectField
          :model-value="character.species"
          label="Species"
          :options="entryOptions(Object.values(campaign.book.species))"
          @update:model-value="edit(character, { species: $event })"
        />
        <SelectField
          :model-value="character.class"
          label="Class"
          :options="entryOptions(Object.values(campaign.book.classes))"
          @update:model-value="edit(character, { class: $event })"
        />
        <label class="row">
          <span class="dim">Level</span>
          <NumberField
            :value="character.level"
            label="Level"
            :min="1"
            :max="99"
            @commit="edit(character, { level: $event })"
          />
        </label>
        <label class="row" title="As many as the next level’s number, and one more for a slow species">
          <span class="dim">Events</span>
          <NumberField :value="character.events" label="Events" @commit="edit(character, { events: $event })" />
          <span class="dim">of {{ eventsNeeded(campaign.book, character) }}</span>
        </label>
        <label class="row end">
          <span class="dim">Seat</span>
          <NumberField
            :value="character.seat"
            label="Seat"
            :min="1"
            :max="99"
            @commit="edit(character, { seat: $event })"
          />
        </label>
      </div>
    </div>
  </header>
</template>

<style scoped>
header {
  gap: 12px;
}
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: 72px;
  height: 72px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--background);
}
.portrait img {
  width: 70px;
  height: 70px;
  object-fit: cover;
}
.portrait svg.lucide {
  width: 30px;
  height: 30px;
}
.lines {
  gap: 4px;
}
.name {
  min-width: 140px;
  padding-left: 2px;
  font-size: 28px;
}
.calling {
  gap: 6px 10px;
  font-size: 13px;
}
.calling input[type='number'] {
  width: 42px;
}
@container (max-width: 700px) {
  header {
    align-items: start;
  }
  .portrait {
    width: 40px;
    height: 40px;
  }
  .portrait img {
    width: 38px;
    height: 38px;
  }
  .name {
    flex-basis: 100%;
    font-size: 22px;
  }
  .calling .end {
    margin-left: 0;
  }
}
</style>
