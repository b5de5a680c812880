<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Character } from '#game/characters/schema'
import { eventsNeeded, gainsSpecialty, isDueALevel, nextHpDice, nextMaxHp } from '#game/creation/advancement'
import { callingOf } from '#game/creation/draft'
import { rangeOf } from '#game/dice/roll'
import { useCampaign } from '../stores/campaign'
import LevelTests from './LevelTests.vue'
import { useParty } from './store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
const calling = computed(() => callingOf(campaign.book, character))
const tests = useTemplateRef('tests')
const hp = ref<number | ''>('')
const specialty = ref('')
const hpDice = computed(() => nextHpDice(campaign.view, character))

function levelUp(): void {
  const { faces, ...choices } = tests.value?.results ?? {}
  const gains = { hp: hp.value || undefined, specialty: specialty.value.trim() || undefined }
  void campaign.run('character.levelUp', { id: character.id, ...choices, ...gains }, faces)
}
</script>

<template>
  <form class="card entry stack scrolls" aria-label="Level up" @submit.prevent="levelUp">
    <h2>{{ character.name }}: level {{ character.level }} to {{ character.level + 1 }}</h2>
    <p v-if="!isDueALevel(campaign.book, character)" class="hurt">
      Has {{ character.events }} of the {{ eventsNeeded(campaign.book, character) }} events needed. You may allow it
      even so.
    </p>

    <h3 class="caption">Attributes</h3>
    <LevelTests ref="tests" :character />

    <h3 class="caption">Hit Points</h3>
    <div class="wrap">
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
  margin-top: 6px;
}
</style>
