<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { Answer } from '#game/core/prompt-schema'
import { describePrompt, inOrderOfUrgency } from '#game/campaign/prompts'
import { steady } from '../../ui/steady'
import { focusCommandLine } from '../shell/keyboard'
import { useCampaign } from '../stores/campaign'
import PromptCard from './PromptCard.vue'

const MOST_SHOWN = 12
const campaign = useCampaign()
const list = useTemplateRef('list')
const count = computed(() => campaign.state.prompts.length)
const prompts = steady(() =>
  inOrderOfUrgency(campaign.state.prompts)
    .slice(0, MOST_SHOWN)
    .map((prompt) => ({ id: prompt.id, view: describePrompt(campaign.view, prompt) })),
)

/** Someone working through the list by keyboard is taken on to the next prompt, and then back to the command line. */
async function settle(done: Promise<boolean>): Promise<void> {
  const byKeyboard = !!list.value?.querySelector(':focus-visible')
  if (!(await done) || !byKeyboard) return
  await nextTick()
  const next = list.value?.querySelector<HTMLElement>('[data-start]')
  if (next) next.focus()
  else focusCommandLine()
}

const answer = (id: string, given: Answer, faces?: number[]) =>
  settle(campaign.run('prompt.answer', { id, ...given }, faces))
</script>

<template>
  <section v-if="prompts.length" aria-labelledby="needs-you">
    <h2 id="needs-you" class="caption">
      Needs you <template v-if="count > 1">· {{ count }}</template>
    </h2>
    <ul ref="list" class="stack scrolls">
      <PromptCard
        v-for="{ id, view } in prompts"
        :key="id"
        :prompt-id="id"
        :view
        @answer="(given, faces) => answer(id, given, faces)"
        @dismiss="settle(campaign.run('prompt.dismiss', { id }))"
      />
    </ul>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: 0 1 auto;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
}
ul {
  gap: 6px;
}
</style>
