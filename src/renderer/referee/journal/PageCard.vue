<script setup lang="ts">
import { Check, Pencil, Trash2 } from '@lucide/vue'
import type { CommandArgs } from '#game/campaign/commands'
import { capitalised } from '#game/core/text'
import { describeClock } from '#game/core/time'
import type { JournalPage } from '#game/journal/schema'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import MarkdownText from './MarkdownText.vue'
import PageEditor from './PageEditor.vue'
import { useJournal } from './store'

const { page } = defineProps<{ page: JournalPage }>()
const campaign = useCampaign()
const journal = useJournal()
const edit = (changes: Omit<CommandArgs<'journal.edit'>, 'id'>) =>
  campaign.run('journal.edit', { id: page.id, ...changes })
</script>

<template>
  <article class="card entry stack" :aria-label="page.name">
    <header class="row">
      <TextField class="name quiet grow" :value="page.name" label="Name" required @commit="edit({ name: $event })" />
      <button class="button" :class="{ primary: journal.writing }" @click="journal.writing = !journal.writing">
        <template v-if="journal.writing"><Check /> Done</template>
        <template v-else><Pencil /> Write</template>
      </button>
      <button
        class="icon-button"
        aria-label="Delete this page"
        title="Delete this page"
        @click="campaign.run('journal.remove', { id: page.id })"
      >
        <Trash2 />
      </button>
    </header>
    <div class="wrap facts">
      <span class="dim grow">{{ capitalised(page.kind) }} · {{ describeClock(page.time) }}</span>
      <CheckField
        v-if="page.kind === 'mission'"
        :model-value="!!page.done"
        @update:model-value="edit({ done: $event })"
      >
        Over
      </CheckField>
      <CheckField :model-value="page.sharedAt !== undefined" @update:model-value="edit({ shared: $event })">
        Shared in the players’ recap
      </CheckField>
    </div>
    <PageEditor v-if="journal.writing" :page />
    <MarkdownText
      v-else-if="page.text"
      class="scrolls grow"
      :text="page.text"
      tabindex="0"
      @dblclick="journal.writing = true"
    />
    <p v-else class="dim">Nothing is written here yet.</p>
  </article>
</template>

<style scoped>
.name {
  margin-left: -9px;
  padding-block: 0;
  font-size: 26px;
}
.facts {
  gap: 4px 14px;
  font-size: 13px;
}
</style>
