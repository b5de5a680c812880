<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import NumberField from '../../ui/NumberField.vue'
import TestMenu from '../fight/TestMenu.vue'
import { editCharacter } from '../party/edit'
import InventoryTable from '../party/InventoryTable.vue'
import SheetScores from '../party/SheetScores.vue'

const FIELDS = { level: 'Level', seat: 'Seat' }

defineProps<{ character: Character }>()
</script>

<template>
  <p class="dim small">
    Nothing converts TIRIKELU to The Petal Hack. Type what you judge fair, and add a weapon and armour below.
  </p>
  <div class="row">
    <label v-for="(label, key) in FIELDS" :key class="row">
      <span class="dim">{{ label }}</span>
      <NumberField
        :value="character[key]"
        :label
        :min="1"
        :max="99"
        @commit="editCharacter(character, { [key]: $event })"
      />
    </label>
    <span class="end" />
    <TestMenu :character />
  </div>
  <SheetScores :character />
  <InventoryTable :character />
</template>
