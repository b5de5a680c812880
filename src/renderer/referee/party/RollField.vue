<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import { numbersIn } from '../../ui/options'

/** `dice` names what can be typed in place of a roll. */
const { dice, onRoll } = defineProps<{
  label: string
  dice?: string
  disabled?: boolean
  onRoll: (typed?: number[]) => Promise<boolean> | boolean
}>()
const text = ref('')

/** What was typed and refused stays, to be put right. */
async function send(): Promise<void> {
  // Percentile dice show 100 as 00.
  const typed = numbersIn(text.value).map((face) => (face === 0 && dice?.includes('d100') ? 100 : face))
  if (await onRoll(typed.length ? typed : undefined)) text.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="send">
    <input
      v-if="dice"
      v-model="text"
      :disabled
      pattern="[\d\s,]*"
      :size="Math.max(4, dice.length)"
      :placeholder="dice"
      :aria-label="`Dice rolled for ${label}`"
      title="Type what was rolled at the table, then Enter"
    />
    <button class="button" :disabled :aria-label="$slots.default ? undefined : `Roll ${label}`">
      <Dices /> <slot>Roll</slot>
    </button>
  </form>
</template>

<style scoped>
form {
  flex: none;
  gap: 4px;
}
input {
  font-size: 13px;
  text-align: center;
}
</style>
