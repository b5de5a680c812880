<script setup lang="ts">
import { ref } from 'vue'
import { describeClock } from '#game/core/time'
import { describeFaces } from '#game/dice/dice'
import type { LogLine } from '#ipc/contract'
import LiveText from '../shell/LiveText.vue'

const FEW_DICE = 8
defineProps<{ line: LogLine }>()
const expanded = ref(false)
</script>

<template>
  <p class="log-line" :title="describeClock(line.time)">
    <LiveText :text="line.text" />
    <span v-if="line.dice" class="dim small">
      {{ ' ' }}[{{ describeFaces(expanded ? line.dice : line.dice.slice(0, FEW_DICE)) }}]
      <button v-if="!expanded && line.dice.length > FEW_DICE" class="link" @click="expanded = true">
        and {{ line.dice.length - FEW_DICE }} more
      </button>
    </span>
  </p>
</template>

<style>
.log-line {
  padding: 3px 0;
  contain: content;
}
</style>
