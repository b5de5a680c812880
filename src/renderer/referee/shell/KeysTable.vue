<script setup lang="ts">
import { ACTIONS } from '../command-line/actions'
import { CHORD } from './keyboard'

const SECTIONS: Record<string, [keys: string[], meaning: string][]> = {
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
  'By name': ACTIONS.filter(({ usage }) => usage).map(({ usage = [], label }) => [usage, label]),
}
</script>

<template>
  <p class="dim">Just type: anything outside a field goes to the command line, which shows what Enter will do.</p>
  <div class="sections">
    <dl v-for="(rows, title) in SECTIONS" :key="title" :aria-label="title">
      <div>
        <dt class="caption">{{ title }}</dt>
        <dd />
      </div>
      <div v-for="[keys, meaning] in rows" :key="meaning">
        <dt class="wrap">
          <kbd v-for="key in keys" :key>{{ key }}</kbd>
        </dt>
        <dd>{{ meaning }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.sections {
  columns: 320px;
  column-gap: 24px;
  font-size: 12.5px;
}
dl {
  margin-bottom: 10px;
}
dl > div {
  display: grid;
  grid-template-columns: 140px 1fr;
  gap: 8px;
  align-items: start;
  padding: 2px 0;
  break-inside: avoid;
}
dl > div:first-child {
  break-after: avoid;
}
.wrap {
  gap: 3px;
}
</style>
