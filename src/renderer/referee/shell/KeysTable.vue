<script setup lang="ts">
import { computed, ref } from 'vue'
import { fold } from '#game/core/text'
import type { Action } from '../command-line/intent'
import { VOCABULARIES } from '../command-line/vocabularies'
import { CHORD } from './keyboard'

type Row = [keys: string[], meaning: string]
const rowsOf = (actions: Action[] = []): Row[] =>
  actions.flatMap(({ usage, label }): Row[] => (usage ? [[usage, label]] : []))

const SECTIONS: Record<string, Row[]> = {
  'In a fight': [
    [['Enter'], 'Next turn'],
    [['6 mrur'], 'Add six Mrúr. Then: hidden, dormant, ally, 3hd, or their HP'],
    [['b8', 'b c f 8', 'a-f 2d6', '* 4'], 'Foes take damage; * is all of them'],
    [['3 4', '3 +4'], 'Seat 3 takes 4, heals 4'],
    [['b8!'], 'A critical: double damage'],
    [['b8 fire'], 'Also spell, steel, chlen, magic, missile, plain, direct (past armour)'],
    [['b>1', 'b>1 6', 'b>1!'], 'Foe b hits seat 1: rolled, for 6, critically'],
    [['b>1?', '1>b'], 'Roll seat 1’s defence, or attack, as well'],
    [['b prone', '2 blinded 3'], 'A condition, for so many Rounds'],
    [['b flee'], 'Also hide, show, remove'],
    [['1 luck', '1 sunder'], 'Turn the last blow aside'],
  ],
  'Needs you': [
    [['Tab'], 'Go to the first prompt; Enter there rolls it'],
    [['=', '= 14 3'], 'Roll the first prompt, or give its dice'],
    [['=passed', '=2 failed'], 'Answer it by a button’s name'],
    [['=seats 2 4', '=nobody'], 'Tick those seats'],
    [['turn = 3 5'], 'Dice rolled by hand, after any command'],
  ],
  Anywhere: [
    [['2d6+3', 'd20 adv', 'Ud6'], 'Roll'],
    [['hluss'], 'Look it up'],
    [['Tab', '↑', '↓'], 'Complete a word; choose another reading'],
    [[`${CHORD}+E`], 'Roll an encounter'],
    [[`${CHORD}+B`], 'Blackout'],
    [[`${CHORD}+Z`, `${CHORD}+Y`], 'Undo, redo'],
    [[`${CHORD}+1…`], 'Go to a pane'],
    [['Esc', `${CHORD}+K`], 'Back to the command line'],
  ],
  ...Object.fromEntries(VOCABULARIES.map(({ title, actions }) => [title, rowsOf(actions)])),
}

const sought = ref('')
const found = computed(() =>
  Object.entries(SECTIONS)
    .map(([title, rows]) => ({
      title,
      rows: rows.filter((row) => fold(`${title} ${row.flat().join(' ')}`).includes(fold(sought.value))),
    }))
    .filter(({ rows }) => rows.length),
)
</script>

<template>
  <div class="row">
    <p class="dim grow">
      Just type: anything outside a field goes to the command line, which shows what Enter will do.
    </p>
    <input v-model="sought" type="search" placeholder="Search" aria-label="Search the keys and commands" />
  </div>
  <div class="sections">
    <section v-for="{ title, rows } in found" :key="title">
      <h3 class="caption">{{ title }}</h3>
      <dl>
        <div v-for="[keys, meaning] in rows" :key="meaning">
          <dt class="wrap">
            <kbd v-for="key in keys" :key>{{ key }}</kbd>
          </dt>
          <dd>{{ meaning }}</dd>
        </div>
      </dl>
    </section>
    <p v-if="!found.length" class="dim">No key or command has those words.</p>
  </div>
</template>

<style scoped>
.sections {
  columns: 320px;
  column-gap: 24px;
  font-size: 12.5px;
}
section {
  padding-bottom: 12px;
  break-inside: avoid;
}
h3 {
  margin-bottom: 3px;
  border-bottom: 1px solid var(--line);
  color: var(--gold);
}
dl > div {
  display: grid;
  grid-template-columns: 140px 1fr;
  gap: 8px;
  align-items: start;
  padding: 2px 0;
}
kbd {
  max-width: 100%;
  white-space: normal;
  text-align: left;
}
.wrap {
  gap: 3px;
}
</style>
