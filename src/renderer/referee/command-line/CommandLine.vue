<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { focusCommandLine } from '../shell/keyboard'
import { listen } from '../shell/listen'
import { useScreen } from '../stores/screen'
import ReadingList from './ReadingList.vue'
import { useLine } from './use-line'

const EXAMPLES = ['6 mrur', '3 +4', '2d6+3', 'hluss']
const screen = useScreen()
const field = useTemplateRef('field')
const { text, readings, chosen, idleAction, submit } = useLine(() => field.value)
const reading = computed(() => readings.value[chosen.value])

watch(text, (line) => {
  if (line !== '?') return
  text.value = ''
  screen.sheet = screen.sheet === 'keys' ? undefined : 'keys'
})
watch(
  () => reading.value?.targets?.join(),
  () => (screen.aimedAt = new Set(reading.value?.targets)),
)

function onKey(event: KeyboardEvent): void {
  const { length } = readings.value
  const completion = reading.value?.completion
  if (event.isComposing) return
  if (event.key === 'Enter') submit()
  else if (event.key === 'Escape' && text.value) text.value = ''
  else if (event.key === 'ArrowUp' && length) chosen.value = (chosen.value + 1) % length
  else if (event.key === 'ArrowDown' && length) chosen.value = (chosen.value + length - 1) % length
  else if (event.key === 'Tab' && !event.shiftKey && completion && completion !== text.value) text.value = completion
  else return
  event.preventDefault()
}

function suggest(line: string): void {
  text.value = line
  focusCommandLine()
}

listen('keydown', ({ key, target }) => key === 'Enter' && target === document.body && submit())
</script>

<template>
  <div class="row line">
    <ReadingList v-if="readings.length > 1" :readings :chosen @pick="submit" />
    <ChevronRight class="gold" />
    <input
      id="command-line"
      ref="field"
      v-model="text"
      role="combobox"
      aria-label="Command line"
      aria-describedby="preview"
      :aria-expanded="readings.length > 1"
      :aria-controls="readings.length > 1 ? 'readings' : undefined"
      :aria-activedescendant="readings.length > 1 ? `reading-${chosen}` : undefined"
      :style="{ width: `${text ? text.length + 2 : 17}ch` }"
      placeholder="Type a command"
      autocomplete="off"
      spellcheck="false"
      maxlength="2000"
      @keydown="onKey"
    />
    <span id="preview" class="dim grow clipped" @click="focusCommandLine">
      {{ reading?.preview ?? (idleAction ? `Enter: ${idleAction.label}` : '\u00a0') }}
    </span>
    <span v-show="!text" class="row dim examples">
      Try
      <button v-for="example in EXAMPLES" :key="example" tabindex="-1" @click="suggest(example)">
        <kbd>{{ example }}</kbd>
      </button>
    </span>
    <button class="row dim" tabindex="-1" @click="screen.sheet = 'keys'">All keys <kbd>?</kbd></button>
  </div>
</template>

<style scoped>
.line {
  position: relative;
  flex: none;
  height: 40px;
  margin-top: auto;
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);
  font-size: 13px;
  white-space: nowrap;
}
.line:focus-within {
  outline: 2px solid var(--gold);
  outline-offset: -1px;
}
input {
  flex: none;
  max-width: 55%;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  caret-color: var(--gold);
  font-size: 16px;
  font-weight: 600;
}
input::placeholder {
  font-size: 14px;
  font-weight: 400;
}
.examples {
  gap: 4px;
}
@container (max-width: 760px) {
  .examples {
    display: none;
  }
}
</style>
