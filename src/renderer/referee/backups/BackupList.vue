<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeClock } from '#game/core/time'
import type { Backup } from '#ipc/backup'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useReply } from '../stores/reply'
import { useScreen } from '../stores/screen'
import { realMoment } from '../journal/dates'

const REASONS = { automatic: '', requested: 'By hand', 'before-restore': 'Before a restore' }

const { path } = defineProps<{ path: string }>()
const campaign = useCampaign()
const list = useReply('backups.list', () => path)
const busy = ref(false)
const revert = computed(
  () => campaign.path === path && list.value?.backups.find(({ reason }) => reason === 'before-restore'),
)

async function restore({ id, at }: Backup): Promise<void> {
  const inPlace = campaign.path === path
  busy.value = true
  if ((await ask('backups.restore', { path, id })) && inPlace) {
    // The desk has been drawn anew, and the way back must stay in sight.
    useScreen().menu = 'backups'
    useNotices().tell(`The campaign is as it was on ${realMoment(at)}.`)
  }
  busy.value = false
}
</script>

<template>
  <template v-if="list">
    <p v-if="list.problem" class="hurt">{{ list.problem }}</p>
    <ul v-if="list.backups.length" class="scrolls" aria-label="Backups">
      <li v-for="backup in list.backups" :key="backup.id" class="row">
        <span class="grow">
          {{ realMoment(backup.at) }}
          <span class="dim small">{{
            [describeClock(backup.clock), REASONS[backup.reason]].filter(Boolean).join(' · ')
          }}</span>
        </span>
        <button class="button" :disabled="busy" @click="restore(backup)">
          {{ backup === revert ? 'Revert the restore' : 'Restore' }}
        </button>
      </li>
    </ul>
    <p v-else class="dim">There are no backups of this campaign yet.</p>
    <p v-if="list.folder && list.backups.length" class="dim small">Kept in {{ list.folder }}</p>
  </template>
</template>

<style scoped>
ul {
  max-height: 190px;
}
li {
  padding: 4px 3px;
  border-top: 1px solid var(--line);
}
li .small {
  display: block;
}
</style>
