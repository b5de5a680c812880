<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { saveCopy } from './menu-actions'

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
    <button class="button" @click="saveCopy">Save a copy</button>
  </p>
</template>

<style scoped>
p {
  grid-column: 1 / -1;
  padding: 6px 14px;
  border-bottom: 1px solid;
  background: color-mix(in srgb, currentColor 10%, transparent);
}
</style>
