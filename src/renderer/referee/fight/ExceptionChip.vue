<script setup lang="ts">
import { computed } from 'vue'
import { explainTest, type CharacterTest } from '#game/characters/tests'
import type { Foe } from '#game/combat/schema'
import { highestSuccess } from '#game/dice/d20'
import type { RowNumbers } from '#game/combat/row-numbers'

const MOST_LETTERS = 6
const EDGES = { advantage: ' Adv.', disadvantage: ' Disadv.' }

const { foes, numbers } = defineProps<{ foes: Foe[]; numbers: RowNumbers }>()
const who = computed(() =>
  foes.length > MOST_LETTERS ? `${foes.length} of them` : foes.map(({ letter }) => letter ?? 'one hidden').join(', '),
)
const figure = (test: CharacterTest): string => `${highestSuccess(test)}${test.edge ? EDGES[test.edge] : ''}`
</script>

<template>
  <span class="chip armour" :title="explainTest(numbers.melee).join('\n')">
    Against {{ who }}: melee {{ figure(numbers.melee) }}, ranged {{ figure(numbers.ranged) }}
  </span>
</template>
