<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import { download } from '../../ui/download'
import SelectField from '../../ui/SelectField.vue'
import { ask } from '../stores/ask'
import { sittingTitle } from './dates'
import { useAnswer } from './use-answer'

const WHOLE_CAMPAIGN = 0
const LONGEST_PREVIEW = 50_000

const sittings = useAnswer('journal.sittings', () => [])
const scope = ref(WHOLE_CAMPAIGN)
const scopes = computed(() => [
  [WHOLE_CAMPAIGN, 'The whole campaign'] as const,
  ...(sittings.value ?? []).toReversed().map((sitting) => [sitting.id, sittingTitle(sitting)] as const),
])
const sitting = computed(() => scope.value || undefined)
const recap = useAnswer('journal.export', () => [{ audience: 'players', sitting: sitting.value }])

async function save(audience: 'players' | 'referee'): Promise<void> {
  const answer = await ask('journal.export', { audience, sitting: sitting.value })
  if (answer) download(answer.reply.fileName, answer.reply.markdown)
}
</script>

<template>
  <div class="split">
    <div class="stack scrolls">
      <label class="field">
        <span>Covering</span>
        <SelectField v-model="scope" label="Covering" :options="scopes" />
      </label>
      <section class="card stack">
        <h2>For the players</h2>
        <p class="dim">Only what their display showed while it was open, and the pages that you marked as shared.</p>
        <button class="button primary" @click="save('players')"><Download /> Save the players’ recap</button>
      </section>
      <section class="card stack">
        <h2>For you</h2>
        <p class="dim">
          The log with every die, the timers, and all your pages. <span class="secret">It holds secrets.</span>
        </p>
        <button class="button" @click="save('referee')"><Download /> Save the referee’s record</button>
      </section>
    </div>
    <section class="card scrolls" aria-labelledby="recap-preview" tabindex="0">
      <h2 id="recap-preview" class="caption">The players’ recap, as it will be saved</h2>
      <pre>{{ recap?.markdown.slice(0, LONGEST_PREVIEW) }}</pre>
      <p v-if="recap && recap.markdown.length > LONGEST_PREVIEW" class="dim">The rest is in the file.</p>
    </section>
  </div>
</template>

<style scoped>
.split {
  --list: 2.6fr;
}
@container (max-width: 700px) {
  .split {
    --list: 7fr;
  }
}
pre {
  margin-top: 6px;
  font: inherit;
  white-space: pre-wrap;
}
</style>
