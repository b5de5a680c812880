<script setup lang="ts">
import type { ShownCharacter } from '#game/player-view/view'
import FittedName from '../FittedName.vue'
import type { CardShape } from '../layout/party'
import { em } from '../layout/screen'
import { TURN_NAMES } from '../wording'
import CharacterConditions from './CharacterConditions.vue'
import CharacterHealth from './CharacterHealth.vue'
import CharacterNumbers from './CharacterNumbers.vue'

const ARMOUR_WIDTH = 3

defineProps<{ character: ShownCharacter; conditions: string[][]; shape: CardShape }>()
</script>

<template>
  <div
    class="tv-card"
    :data-turn="character.turn"
    :style="{
      width: em(shape.width),
      height: em(shape.height),
      paddingInline: em(shape.padding),
      '--number-size': em(shape.numberSize),
    }"
  >
    <div class="tv-sheet" :style="{ height: em(shape.sheetHeight) }">
      <div class="tv-identity" :style="{ height: em(shape.nameHeight) }">
        <FittedName
          :text="character.name"
          :width="shape.width - 2 * shape.padding - (character.armour ? ARMOUR_WIDTH : 0)"
          :height="shape.nameHeight"
          :largest="shape.nameSize"
        />
        <div v-if="character.armour" class="tv-armour">
          <svg viewBox="0 0 20 24" role="img" aria-label="Armour">
            <path d="M10 2q4 3 8 3v8c0 5-4 7.5-8 9-4-1.5-8-4-8-9V5q4 0 8-3z" />
          </svg>
          {{ character.armour }}
        </div>
      </div>
      <CharacterHealth :hp="character.hp" :max-hp="character.maxHp">
        <span class="tv-turn">{{ TURN_NAMES[character.turn] }}</span>
      </CharacterHealth>
      <CharacterNumbers :character />
    </div>
    <CharacterConditions :rows="conditions" :boons="character.boons" />
  </div>
</template>

<style scoped>
.tv-card {
  border-radius: 0.7em;
  background: var(--panel);
  box-shadow: inset 0 0 0 0.1em var(--line);
  contain: size layout style;
}
.tv-card[data-turn='now'] {
  background: #2a2726;
  box-shadow:
    inset 0 0 0 0.18em var(--gold),
    0 0 1em #e2b65a40;
}
.tv-card[data-turn='out'] {
  background: none;
  color: var(--dim);
}
.tv-sheet {
  display: flex;
  flex-direction: column;
  justify-content: space-evenly;
}
.tv-identity,
.tv-armour {
  display: flex;
  gap: 0.2em;
  align-items: center;
  justify-content: space-between;
}
.tv-armour {
  color: var(--armour);
  font-size: 1.1em;
  font-weight: 600;
}
.tv-armour svg {
  width: 0.9em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linejoin: round;
}
.tv-turn {
  font-size: max(1em, 0.7 * var(--number-size));
  line-height: 1.15;
}
[data-turn='now'] .tv-turn {
  color: var(--gold);
  font-weight: 700;
}
[data-turn='next'] .tv-turn {
  color: var(--ink);
}
[data-turn='out'] .tv-turn {
  color: var(--hurt);
}
</style>
