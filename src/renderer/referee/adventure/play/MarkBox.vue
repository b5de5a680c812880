<script setup lang="ts">
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import type { Mark } from '#game/adventures/terms'
import { capitalised } from '#game/core/text'
import CheckField from '../../../ui/CheckField.vue'
import { useCampaign } from '../../stores/campaign'

defineProps<{ area: Area; id: string; mark: Mark }>()
const campaign = useCampaign()
</script>

<template>
  <CheckField
    class="small"
    :model-value="visitOf(campaign.state, area).marks[id] === mark"
    @update:model-value="campaign.run('area.mark', { areaId: area.id, id, mark: $event ? mark : undefined })"
  >
    {{ capitalised(mark) }}
  </CheckField>
</template>
