<script setup lang="ts">
import { Handshake } from '@lucide/vue'
import { hasReinforcements } from '#game/creation/followers'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
</script>

<template>
  <button
    v-if="campaign.fight && hasReinforcements(campaign.state)"
    class="button"
    title="Every hireling and ally who is fit joins this fight"
    @click="campaign.run('follower.join', {})"
  >
    <Handshake /> Allies join
  </button>
</template>
