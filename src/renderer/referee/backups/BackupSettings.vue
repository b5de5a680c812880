<script setup lang="ts">
import { History } from '@lucide/vue'
import { ref, useTemplateRef, watchPostEffect } from 'vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/screen'
import BackupList from './BackupList.vue'

const campaign = useCampaign()
const made = ref(0)
const card = useTemplateRef('card')
const wanted = useMenu('backups')

watchPostEffect(() => {
  if (!wanted.value || !card.value) return
  card.value.scrollIntoView()
  wanted.value = false
})

async function backUp(): Promise<void> {
  await ask('backups.make')
  made.value++
}
</script>

<template>
  <section v-if="campaign.path" ref="card" class="card stack" aria-labelledby="backups">
    <header class="row">
      <h2 id="backups" class="grow">Backups</h2>
      <button class="button" @click="backUp"><History /> Back up now</button>
    </header>
    <p class="dim">
      One is made every ten minutes of play, and on closing. Restoring one backs up the present first, so it can be
      reverted.
    </p>
    <BackupList :key="made" :path="campaign.path" />
  </section>
</template>

<style scoped>
/* Room for the list, which comes later, so that scrolling to the card shows all of it. */
section {
  min-height: 340px;
}
</style>
