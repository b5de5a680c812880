<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { saveCopy } from './menu-actions'

const RescueCard = defineAsyncComponent(() => import('../backups/RescueCard.vue'))

const campaign = useCampaign()
const session = useSession()
</script>

<template>
  <p v-if="!session.connected" class="row hurt" role="alert">
    <TriangleAlert /> Petal Screen has stopped answering. This page will carry on as soon as it is back.
  </p>
  <p v-else-if="campaign.save.state === 'failing'" class="row hurt" role="alert">
    <TriangleAlert />
    <span class="grow">
      Your latest actions are not saved. {{ campaign.save.reason }} You can play on; saving is being retried.
    </span>
    <button class="button" @click="ask('campaign.saveElsewhere')">Save elsewhere from now on</button>
    <button class="button" @click="saveCopy">Save a copy</button>
  </p>
  <RescueCard v-else-if="session.about?.unopened" class="rescue scrolls" :unopened="session.about.unopened" />
</template>

<style scoped>
p {
  grid-column: 1 / -1;
  padding: 6px 14px;
  border-bottom: 1px solid;
  background: color-mix(in srgb, currentColor 10%, transparent);
}
.rescue {
  grid-column: 1 / -1;
  max-height: 45vh;
  margin: 8px;
}
</style>
