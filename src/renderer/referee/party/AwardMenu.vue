<script setup lang="ts">
import { Award } from '@lucide/vue'
import { computed, ref } from 'vue'
import { earnsLevels, eventsNeeded } from '#game/creation/advancement'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import SharerList from './SharerList.vue'

const campaign = useCampaign()
const open = ref(false)
const skipped = ref<string[]>([])
const events = ref(1)
const reason = ref('')
const earners = computed(() => campaign.party.filter(earnsLevels))

async function award(): Promise<void> {
  const ids = earners.value.map(({ id }) => id).filter((id) => !skipped.value.includes(id))
  if (!(await campaign.run('party.award', { ids, events: events.value, reason: reason.value.trim() || undefined })))
    return
  ;[open.value, skipped.value, events.value, reason.value] = [false, [], 1, '']
}
</script>

<template>
  <PopMenu v-model:open="open" label="Award an event" :width="320">
    <template #trigger>
      <button class="button"><Award /> Award an event</button>
    </template>

    <form class="stack" @submit.prevent="award">
      <div class="row">
        <label class="field grow">
          <span>For surviving</span>
          <input v-model="reason" maxlength="120" placeholder="A session, a quest, a level below" />
        </label>
        <label class="field">
          <span>Events</span>
          <input v-model.number="events" type="number" min="1" max="20" required />
        </label>
      </div>
      <SharerList v-slot="{ character }" v-model:skipped="skipped" :characters="earners">
        has {{ character.events }} of {{ eventsNeeded(campaign.book, character) }}
      </SharerList>

      <button class="button primary">Award</button>
    </form>
  </PopMenu>
</template>
