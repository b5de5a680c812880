<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { focusCommandLine } from '../shell/keyboard'
import { listen } from '../shell/listen'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useNotices } from '../stores/notices'
import { useScreen } from '../stores/screen'
import { useSession } from '../stores/session'
import type { Intent } from './intent'
import { interpret } from './interpret'

const EXAMPLES = ['6 mrur', '3 +4', '2d6+3', 'hluss']
const campaign = useCampaign()
const library = useLibrary()
const screen = useScreen()
const session = useSession()

const text = ref('')
const field = useTemplateRef('field')
const chosen = ref(0)
const read = (line: string) => interpret(line, { view: campaign.view, library, screen, session, run: campaign.run })
// A line stays on screen until it has taken effect or another key comes. Clearing it first would spend a frame on
// that alone, and make the result wait for the next.
let entered: object | undefined
const readings = computed<Intent[]>((before = []) => (text.value.trim() ? (entered ? before : read(text.value)) : []))
const reading = computed(() => readings.value[chosen.value])
const idleAction = computed(
  () => screen.mainAction ?? (campaign.fight && { label: 'next turn', run: () => campaign.run('fight.next', {}) }),
)

watch(text, (line) => {
  chosen.value = 0
  if (line !== '?') return
  text.value = ''
  screen.sheet = screen.sheet === 'keys' ? undefined : 'keys'
})
watch(
  () => reading.value?.targets?.join(),
  () => (screen.aimedAt = new Set(reading.value?.targets)),
)

function clearEntered(): void {
  if (entered) text.value = (field.value as HTMLInputElement).value = ''
  entered = undefined
}

/** Each line is read only once the one before has taken effect, however fast they are typed. */
let queue: Promise<unknown> = Promise.resolve()
function submit(): void {
  const [line, index, entry] = [text.value, chosen.value, (entered = {})]
  queue = queue
    .then(async () => {
      const done = await carryOut(line, index)
      if (entered === entry) clearEntered()
      // What could not be done is left to be corrected.
      if (done === false) text.value ||= line
    })
    .catch(useNotices().warn)
}

async function carryOut(line: string, index: number): Promise<unknown> {
  if (!line.trim()) return idleAction.value?.run()
  await library.ready()
  const intent = read(line)[index]
  if (intent?.run) return intent.run()
  useNotices().warn(intent?.preview)
  return false
}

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

function useLine(line: string): void {
  text.value = line
  focusCommandLine()
}

listen('keydown', clearEntered, true)
listen('keydown', ({ key, target }) => key === 'Enter' && target === document.body && submit())
</script>

<template>
  <div class="row line">
    <ul v-if="readings.length > 1" id="readings" class="floating" role="listbox" aria-label="Readings">
      <li
        v-for="({ preview }, index) in readings"
        :id="`reading-${index}`"
        :key="index"
        class="menu-item"
        role="option"
        :aria-selected="index === chosen"
        @mousedown.prevent="((chosen = index), submit())"
      >
        <span class="clipped">{{ preview }}</span>
      </li>
    </ul>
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
    <span v-if="!text" class="row dim examples">
      Try
      <button v-for="example in EXAMPLES" :key="example" tabindex="-1" @click="useLine(example)">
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
ul {
  position: absolute;
  bottom: 44px;
  left: 0;
  display: flex;
  flex-direction: column-reverse;
  width: min(520px, 100%);
  padding: 4px;
  cursor: pointer;
}
[aria-selected='true'] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--gold);
}
</style>
