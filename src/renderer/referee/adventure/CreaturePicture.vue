<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import PictureField from './PictureField.vue'

defineProps<{ id: string }>()
const campaign = useCampaign()
</script>

<template>
  <PictureField
    :model-value="campaign.state.creaturePictures[id]"
    @update:model-value="campaign.run('creature.picture', { id, picture: $event })"
  />
</template>
