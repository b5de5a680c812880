<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { BackedUpCampaign } from '#ipc/backup'
import SelectField from '../../ui/SelectField.vue'
import { ask } from '../stores/ask'
import BackupList from './BackupList.vue'

defineEmits<{ close: [] }>()
const campaigns = shallowRef<BackedUpCampaign[]>()
const chosen = ref('')
const options = computed(() => campaigns.value?.map(({ path, name }) => [path, `${name} (${path})`] as const) ?? [])

void ask('backups.campaigns').then((answer) => {
  campaigns.value = answer?.reply
  chosen.value = answer?.reply[0]?.path ?? ''
})
</script>

<template>
  <section class="card stack" aria-labelledby="backups">
    <header class="row">
      <h2 id="backups" class="grow">Backups</h2>
      <button class="icon-button" aria-label="Close the backups" @click="$emit('close')"><X /></button>
    </header>
    <template v-if="chosen">
      <SelectField v-model="chosen" label="Campaign" :options />
      <p class="dim">A backup is restored to a new file, so nothing is overwritten.</p>
      <BackupList :path="chosen" />
    </template>
    <p v-else-if="campaigns" class="dim">There are none yet. Each campaign is backed up as it is played.</p>
  </section>
</template>
