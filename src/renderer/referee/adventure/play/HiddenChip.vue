<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { concealing } from '#game/adventures/areas'
import { useCampaign } from '../../stores/campaign'

const { area, entry } = defineProps<{ area: Area; entry: { behind?: string } }>()
const campaign = useCampaign()
const cover = computed(() => concealing(campaign.state, area, entry))
</script>

<template>
  <span v-if="cover" class="chip secret"><EyeOff /> Needs: {{ cover.name }}</span>
</template>
