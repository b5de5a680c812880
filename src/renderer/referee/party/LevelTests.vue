<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import { HIGHEST_SCORE } from '#game/creation/advancement'
import { callingOf } from '#game/creation/draft'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useCampaign } from '../stores/campaign'

const WAYS = { rolled: 'Roll them here', typed: 'Type the dice', ticked: 'Press those that rose' }

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const favourites = computed(() => callingOf(campaign.book, character)?.favoured ?? [])
const favoured = ref(favourites.value[0])
const way = ref<keyof typeof WAYS>('rolled')
const raised = ref<Attribute[]>([])
const typed = reactive<Record<string, number>>({})

const diceFor = (attribute: Attribute): string[] =>
  attribute === favoured.value ? [`d20 for ${attribute}`, `Second d20 for ${attribute}`] : [`d20 for ${attribute}`]
const rose = (attribute: Attribute): boolean => way.value === 'ticked' && raised.value.includes(attribute)

function tick(attribute: Attribute): void {
  const others = ATTRIBUTES.filter((each) => each !== attribute && rose(each))
  raised.value = rose(attribute) ? others : [...others, attribute]
  way.value = 'ticked'
}

const results = computed(() => ({
  favoured: favoured.value,
  raised: way.value === 'ticked' ? raised.value : undefined,
  faces: way.value === 'typed' ? ATTRIBUTES.flatMap(diceFor).flatMap((die) => typed[die] ?? []) : undefined,
}))
defineExpose({ results })
</script>

<template>
  <p class="dim">A d20 for each, and high is good for once: a roll above the score raises it by 1.</p>
  <div class="wrap" role="radiogroup" aria-label="Favoured attribute">
    Two dice, keeping the higher, for
    <label v-for="attribute in favourites" :key="attribute" class="row">
      <input v-model="favoured" type="radio" name="favoured" :value="attribute" /> {{ attribute }}
    </label>
  </div>
  <div class="wrap" role="group" aria-label="Who rolls the tests"><ChoiceButtons v-model="way" :labels="WAYS" /></div>
  <div class="scores">
    <div v-for="attribute in ATTRIBUTES" :key="attribute" class="stack">
      <button
        type="button"
        class="button"
        :aria-label="`${attribute} rose`"
        :aria-pressed="rose(attribute)"
        :disabled="character.scores[attribute] >= HIGHEST_SCORE"
        :tabindex="way === 'typed' ? -1 : 0"
        @click="tick(attribute)"
      >
        {{ attribute }} <b>{{ character.scores[attribute] }}{{ rose(attribute) ? '+1' : '' }}</b>
      </button>
      <template v-if="way === 'typed'">
        <input
          v-for="die in diceFor(attribute)"
          :key="die"
          v-model.number="typed[die]"
          type="number"
          min="1"
          max="20"
          required
          placeholder="d20"
          :aria-label="die"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 84px));
  gap: 6px;
}
.stack {
  gap: 4px;
}
.scores .button {
  flex-direction: column;
  gap: 0;
  padding: 6px 0;
}
b {
  font-size: 20px;
}
input[type='number'] {
  width: 100%;
}
</style>
