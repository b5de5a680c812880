<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { STAND_INS } from '#game/tirikelu/limits'
import NumberField from '../../ui/NumberField.vue'
import ConditionChips from '../fight/ConditionChips.vue'
import { useCampaign } from '../stores/campaign'

const SEATING = { level: 'Level', seat: 'Seat' }
const BODY = { hp: 'HP', maxHp: 'Maximum HP', armour: 'Armour left' }

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const untyped = computed(
  () =>
    character.maxHp === STAND_INS.maxHp &&
    ATTRIBUTES.every((each) => character.scores[each] === STAND_INS.scores[each]),
)
</script>

<template>
  <section class="stack" aria-label="Fight values">
    <div class="row">
      <h3 class="caption">In a Petal Hack fight</h3>
      <span v-if="untyped" class="chip gold">Stand-in values</span>
      <ConditionChips :body="character" />
    </div>
    <p class="dim small">
      Nothing converts between the games. Type what you judge fair, and add a weapon and armour below.
    </p>
    <div class="wrap">
      <label v-for="attribute in ATTRIBUTES" :key="attribute" class="field">
        <span>{{ attribute }}</span>
        <NumberField
          :value="character.scores[attribute]"
          :label="attribute"
          :max="30"
          @commit="campaign.run('character.edit', { id: character.id, scores: { [attribute]: $event } })"
        />
      </label>
    </div>
    <div class="wrap">
      <label v-for="(label, key) in SEATING" :key class="field">
        <span>{{ label }}</span>
        <NumberField
          :value="character[key]"
          :label
          :min="1"
          :max="99"
          @commit="campaign.run('character.edit', { id: character.id, [key]: $event })"
        />
      </label>
      <label v-for="(label, key) in BODY" :key class="field">
        <span>{{ label }}</span>
        <NumberField
          :value="character[key]"
          :label
          @commit="campaign.run('body.set', { id: character.id, [key]: $event })"
        />
      </label>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 4px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.field {
  width: 82px;
}
.field input {
  width: 100%;
  font-weight: 700;
}
</style>
