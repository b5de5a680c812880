<script setup lang="ts">
import { computed } from 'vue'
import { explainTest, type CharacterTest } from '#game/characters/tests'
import { highestSuccess } from '#game/dice/d20'

const { test, label, tooFar } = defineProps<{ test: CharacterTest; label: string; tooFar?: boolean }>()
const causes = computed(() => [label, ...explainTest(test), ...(tooFar ? ['Out of reach this turn'] : [])].join('\n'))
</script>

<template>
  <span class="target-number" :class="{ dim: tooFar }" :title="causes">
    <b>{{ highestSuccess(test) }}</b>
    <small v-if="tooFar">too far</small>
    <small v-else-if="test.edge === 'advantage'" class="well">Advantage</small>
    <small v-else-if="test.edge" class="hurt">Disadv.</small>
  </span>
</template>

<style>
.target-number {
  display: grid;
  justify-items: center;
  line-height: 1.05;
  white-space: nowrap;
  cursor: help;
}
.target-number b {
  font-size: 23px;
}
.target-number small {
  font-size: 11px;
}
</style>
