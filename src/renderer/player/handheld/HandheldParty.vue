<script setup lang="ts">
import type { ExplorationView, ShownCharacter } from '#game/player-view/view'
import ConditionWords from '../ConditionWords.vue'
import CharacterHealth from '../fight/CharacterHealth.vue'
import CharacterNumbers from '../fight/CharacterNumbers.vue'
import { TURN_NAMES } from '../wording'

defineProps<{ characters: (ShownCharacter | ExplorationView['characters'][number])[] }>()
</script>

<template>
  <div class="hand-party">
    <div v-for="each in characters" :key="each.seat" class="hand-card" :data-turn="'turn' in each ? each.turn : null">
      <div class="hand-identity">
        <h2>{{ each.name }}</h2>
        <span v-if="'turn' in each" class="hand-turn">{{ TURN_NAMES[each.turn] }}</span>
      </div>
      <CharacterHealth :hp="each.hp" :max-hp="each.maxHp">
        <span v-if="'armour' in each && each.armour" class="hand-armour">Armour {{ each.armour }}</span>
      </CharacterHealth>
      <CharacterNumbers v-if="'turn' in each && each.turn !== 'out' && each.melee" :character="each" />
      <p v-if="each.conditions.length" class="hand-conditions">
        <ConditionWords :conditions="each.conditions" :boons="each.boons" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.hand-party {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
  gap: 0.5em;
}
.hand-card {
  --number-size: 1.35em;
  display: grid;
  gap: 0.3em;
  align-content: start;
  padding: 0.45em 0.75em 0.55em;
  border: 2px solid var(--line);
  border-radius: 0.7em;
  background: var(--panel);
}
.hand-card :deep(.tv-health),
.hand-card .tv-numbers {
  flex-wrap: wrap;
  height: auto;
}
.hand-identity {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5em;
  align-items: baseline;
  justify-content: space-between;
}
.hand-turn {
  flex: none;
  color: var(--dim);
}
.hand-armour {
  color: var(--armour);
}
.hand-conditions,
[data-turn='out'] .hand-turn {
  color: var(--hurt);
}
[data-turn='now'] {
  border-color: var(--gold);
}
[data-turn='now'] .hand-turn {
  color: var(--gold);
  font-weight: 700;
}
[data-turn='out'] {
  background: none;
  color: var(--dim);
}
</style>
