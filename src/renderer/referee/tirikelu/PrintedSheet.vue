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

/** A longer list is set in two columns. */
const LINES = 12

const { character, sheet } = defineProps<{ character: Character; sheet: Sheet }>()
const campaign = useCampaign()
const read = computed(() => readSheet(campaign.view, sheet))
const belongings = computed(() => [
  plural(character.coins.kaitars, 'káitar'),
  ...read.value.equipment,
  ...character.items.map(({ name }) => name),
])
const fightValues = computed(() => [
  ['Level', character.level],
  ...ATTRIBUTES.map((attribute) => [attribute, character.scores[attribute]]),
  ['HP', character.maxHp],
])
</script>

<template>
  <article class="print-sheet">
    <header>
      <div>
        <h1>{{ character.name }}</h1>
        <p class="calling">
          {{ describeStatus(sheet.status) }} · Height {{ sheet.scores.height }} · Build {{ sheet.scores.build }}
        </p>
        <p>{{ campaign.state.name }} · A Freaks and Favours character, for TIRIKELU</p>
      </div>
    </header>
    <dl class="scores">
      <div v-for="stat in STATS" :key="stat">
        <dt>{{ STAT_NAMES[stat] }}</dt>
        <dd>{{ statOf(sheet.scores, stat) }}</dd>
      </div>
    </dl>
    <div class="columns">
      <section>
        <h2>Traits</h2>
        <p v-for="{ trait, detail, ended } in read.held" :key="trait.id">
          <b>{{ trait.name }}{{ detail && ` (${detail})` }}.</b> {{ ended ? 'Ended.' : trait.text }}
        </p>
        <h2>Favours</h2>
        <ul>
          <li v-for="{ id, name, owed } in sheet.favours" :key="id">{{ owed ? 'Owed: ' : '' }}{{ name }}</li>
        </ul>
        <div class="ruled"><span v-for="line in 30" :key="line" /></div>
      </section>
      <section>
        <h2>Skills</h2>
        <ul :class="{ crowded: read.skills.length > LINES }">
          <li v-for="{ name, level } in read.skills" :key="name">
            <span class="grow">{{ name }}</span> <b>{{ level }}</b>
          </li>
          <li v-for="{ name } in read.missing" :key="name">
            <i>And the skills of {{ name }}</i>
          </li>
        </ul>
        <div class="ruled"><span v-for="line in 15" :key="line" /></div>
        <h2>Belongings</h2>
        <ul :class="{ crowded: belongings.length > LINES }">
          <li v-for="(thing, index) in belongings" :key="index">{{ thing }}</li>
        </ul>
        <div class="ruled"><span v-for="line in 15" :key="line" /></div>
      </section>
    </div>
    <h2>In a Petal Hack fight</h2>
    <dl>
      <div v-for="[label, value] in fightValues" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <footer>Points: {{ sheet.ledger.map(({ label, points }) => `${label} (${signed(points)})`).join(' · ') }}</footer>
  </article>
</template>

<style scoped>
.print-sheet .scores > div {
  padding-inline: 1mm;
}
.print-sheet .scores dt {
  display: grid;
  place-items: center;
  height: 2.7em;
  letter-spacing: 0;
  text-transform: none;
}
</style>
