<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { computed, onScopeDispose, ref, useId } from 'vue'
import type { Answer } from '#game/core/prompt-schema'
import type { PromptView } from '#game/core/prompts'
import { readAnswer } from '../command-line/answers'
import { useNotices } from '../stores/notices'
import { useScreen } from '../stores/screen'

const { promptId, view } = defineProps<{ promptId: string; view: PromptView }>()
const emit = defineEmits<{ answer: [answer: Answer, faces?: number[]]; dismiss: [] }>()
const titleId = useId()
const typed = ref('')
const { ticked } = useScreen()
const picked = computed(() => ticked.get(promptId) ?? [])
onScopeDispose(() => ticked.delete(promptId))

function toggle(id: string): void {
  ticked.set(promptId, picked.value.includes(id) ? picked.value.filter((each) => each !== id) : [...picked.value, id])
}

function submit(): void {
  const read = readAnswer(view, typed.value)
  if (!read) return useNotices().warn(`“${typed.value}” is neither dice nor one of the buttons.`)
  const untyped = !typed.value.trim()
  typed.value = ''
  emit('answer', untyped && picked.value.length ? { picked: picked.value } : read.answer, read.faces)
}
</script>

<template>
  <li class="prompt">
    <div role="group" :aria-labelledby="titleId">
      <h3 :id="titleId">{{ view.title }}</h3>
      <p v-if="view.detail" class="dim">{{ view.detail }}</p>
      <form class="wrap" @submit.prevent="submit">
        <!-- First for the keyboard, last for the eye. -->
        <span v-if="view.dice" class="dice">
          <input v-model="typed" data-start :placeholder="view.dice" :aria-label="`Type ${view.dice}`" />
          <button type="button" class="button" @click="emit('answer', {})"><Dices /> Roll</button>
        </span>
        <template v-if="view.picks">
          <button
            v-for="{ id, key, label } in view.picks.options"
            :key="id"
            type="button"
            class="button"
            :aria-pressed="picked.includes(id)"
            :title="`Seat ${key}`"
            @click="toggle(id)"
          >
            {{ label }}
          </button>
          <button type="button" class="button" @click="emit('answer', { picked })">
            {{ picked.length ? view.picks.confirm : 'Nobody' }}
          </button>
        </template>
        <button
          v-for="({ id, label }, index) in view.choices"
          :key="id"
          type="button"
          class="button"
          :data-start="view.dice || index ? undefined : ''"
          @click="emit('answer', { choice: id })"
        >
          {{ label }}
        </button>
      </form>
      <button class="icon-button" aria-label="Dismiss" title="Dismiss, with no effect" @click="emit('dismiss')">
        <X />
      </button>
    </div>
  </li>
</template>

<style scoped>
.prompt {
  position: relative;
  padding: 6px 8px 8px 10px;
  border-left: 3px solid var(--gold);
  border-radius: 8px;
  background: var(--raised);
  contain: content;
}
h3 {
  padding-right: 18px;
  font-size: 13px;
}
p {
  font-size: 12px;
}
form {
  gap: 4px;
  margin-top: 5px;
}
.button {
  min-width: 26px;
  min-height: 26px;
  padding: 1px 7px;
  background: var(--panel);
  font-size: 12px;
}
.dice {
  display: flex;
  flex: 1 0 136px;
  flex-direction: row-reverse;
  order: 1;
  gap: 4px;
}
input {
  flex: 1;
  width: 0;
  min-height: 26px;
  padding: 0 6px;
  font-size: 12px;
}
.icon-button {
  position: absolute;
  top: 2px;
  right: 1px;
}
</style>
