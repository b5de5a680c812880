<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import {
  eventsNeeded,
  gainsSpecialty,
  HIGHEST_SCORE,
  isDueALevel,
  nextHpDice,
  nextMaxHp,
} from '#game/creation/advancement'
import { callingOf } from '#game/creation/draft'
import { rangeOf } from '#game/dice/roll'
import { useCampaign } from '../stores/campaign'
import { useParty } from './store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
const calling = computed(() => callingOf(campaign.book, character))
const favoured = ref(calling.value?.favoured[0])
/** Absent while the tests are left to be rolled here. */
const raised = ref<Attribute[]>()
const hp = ref<number | ''>('')
const specialty = ref('')
const hpDice = computed(() => nextHpDice(campaign.view, character))

function tick(attribute: Attribute): void {
  const ticked = raised.value ?? []
  raised.value = ticked.includes(attribute) ? ticked.filter((each) => each !== attribute) : [...ticked, attribute]
}

const levelUp = () =>
  campaign.run('character.levelUp', {
    id: character.id,
    favoured: favoured.value,
    raised: raised.value,
    hp: hp.value || undefined,
    specialty: specialty.value.trim() || undefined,
  })
</script>

<template>
  <form class="stack" @submit.prevent="levelUp">
    <h2>{{ character.name }}: level {{ character.level }} to {{ character.level + 1 }}</h2>
    <p v-if="!isDueALevel(campaign.book, character)" class="hurt">
      Has {{ character.events }} of the {{ eventsNeeded(campaign.book, character) }} events needed. You may allow it
      even so.
    </p>

    <h3 class="caption">Attributes</h3>
    <p class="dim">A d20 for each, and high is good for once: a roll above the score raises it by 1.</p>
    <div class="row" role="radiogroup" aria-label="Favoured attribute">
      Two dice, keeping the higher, for
      <label v-for="attribute in calling?.favoured" :key="attribute" class="row">
        <input v-model="favoured" type="radio" name="favoured" :value="attribute" /> {{ attribute }}
      </label>
    </div>
    <div class="wrap">
      <button
        v-for="attribute in ATTRIBUTES"
        :key="attribute"
        type="button"
        class="button score"
        :aria-label="`${attribute} rose`"
        :aria-pressed="!!raised?.includes(attribute)"
        :disabled="character.scores[attribute] >= HIGHEST_SCORE"
        @click="tick(attribute)"
      >
        {{ attribute }} <b>{{ character.scores[attribute] }}{{ raised?.includes(attribute) ? ' +1' : '' }}</b>
      </button>
    </div>
    <div class="wrap sources" role="radiogroup" aria-label="Who rolls the tests">
      <label class="row">
        <input type="radio" name="source" :checked="!raised" @change="raised = undefined" /> Roll them here
      </label>

      <label class="row">
        <input type="radio" name="source" :checked="!!raised" @change="raised = []" /> Rolled at the table: press those
        that rose
      </label>
    </div>

    <h3 class="caption">Hit Points</h3>
    <div class="row">
      <label class="row">
        Total of {{ hpDice }}
        <input
          v-model.number="hp"
          type="number"
          :min="rangeOf(hpDice)[0]"
          :max="rangeOf(hpDice)[1]"
          placeholder="roll"
        />
      </label>
      <span v-if="hp" class="well">HP {{ character.maxHp }} → {{ nextMaxHp(campaign.view, character, hp) }}</span>
      <span v-else class="dim">Now {{ character.maxHp }}. It rises by at least 1.</span>
    </div>

    <template v-if="gainsSpecialty(campaign.book, character)">
      <h3 class="caption">Another specialty</h3>
      <input
        v-model="specialty"
        list="specialties"
        maxlength="120"
        aria-label="Specialty"
        placeholder="Any field; blank for one at random"
      />
      <datalist id="specialties">
        <option v-for="each in calling?.specialties?.examples" :key="each" :value="each" />
      </datalist>
    </template>

    <div class="row actions">
      <button class="button primary">Gain level {{ character.level + 1 }}</button>
      <button type="button" class="button" @click="party.open('sheet')">Not now</button>
      <span v-if="calling?.caster" class="dim">Spells come next.</span>
    </div>
  </form>
</template>

<style scoped>
.caption,
.actions {
  margin-top: 12px;
}
.score {
  flex-direction: column;
  gap: 0;
  width: 84px;
  padding: 6px;
}
.score b {
  font-size: 20px;
}
.sources {
  gap: 6px 18px;
}
</style>
