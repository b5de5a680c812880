<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { plural, signed } from '#game/core/text'
import { STAT_NAMES, STATS } from '#game/library/tirikelu/terms'
import type { Sheet } from '#game/tirikelu/schema'
import { statOf } from '#game/tirikelu/scores'
import { readSheet } from '#game/tirikelu/sheet'
import { describeStatus } from '#game/tirikelu/status'
import { useCampaign } from '../stores/campaign'

const { character, sheet } = defineProps<{ character: Character; sheet: Sheet }>()
const campaign = useCampaign()
const read = computed(() => readSheet(campaign.view, sheet))
const fightValues = computed(() => [
  ['Level', character.level],
  ...ATTRIBUTES.map((attribute) => [attribute, character.scores[attribute]]),
  ['HP', character.maxHp],
])
</script>

<template>
  <div class="tirikelu-page">
    <header>
      <p>{{ campaign.state.name }} · A character for TIRIKELU</p>
      <h1>{{ character.name }}</h1>
      <p>{{ describeStatus(sheet.status) }} · Height {{ sheet.scores.height }} · Build {{ sheet.scores.build }}</p>
    </header>
    <ul class="boxes">
      <li v-for="stat in STATS" :key="stat">
        <b>{{ statOf(sheet.scores, stat) }}</b> {{ STAT_NAMES[stat] }}
      </li>
    </ul>
    <section v-if="read.held.length">
      <h2>Traits</h2>
      <p v-for="{ trait, detail, ended } in read.held" :key="trait.id">
        <b>{{ trait.name }}{{ detail && ` (${detail})` }}.</b> {{ ended ? 'Ended.' : trait.text }}
      </p>
    </section>
    <div class="columns">
      <section>
        <h2>Skills</h2>
        <p v-for="{ name, level } in read.skills" :key="name" class="line">
          {{ name }} <b>{{ level }}</b>
        </p>
        <p v-for="{ name } in read.missing" :key="name" class="line">
          <i>And the skills of {{ name }}:</i>
        </p>
      </section>
      <section>
        <h2>Belongings</h2>
        <p class="line">{{ plural(character.coins.kaitars, 'Káitar') }}</p>
        <p v-for="(thing, index) in read.equipment" :key="index" class="line">{{ thing }}</p>
      </section>
      <section>
        <h2>Favours</h2>
        <p v-for="{ id, name, owed } in sheet.favours" :key="id" class="line">{{ owed ? 'Owed: ' : '' }}{{ name }}</p>
      </section>
    </div>
    <section>
      <h2>In a Petal Hack fight</h2>
      <ul class="boxes">
        <li v-for="[label, value] in fightValues" :key="label">
          <b>{{ value }}</b> {{ label }}
        </li>
      </ul>
      <p>{{ character.items.map(({ name }) => name).join(', ') }}</p>
    </section>
    <footer>Points: {{ sheet.ledger.map(({ label, points }) => `${label} (${signed(points)})`).join(' · ') }}</footer>
  </div>
</template>

<style src="./printed-sheet.css" />
