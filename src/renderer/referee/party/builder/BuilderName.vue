<script setup lang="ts">
import { computed } from 'vue'
import TextField from '../../../ui/TextField.vue'
import { useCampaign } from '../../stores/campaign'
import RollField from '../RollField.vue'
import { useBuilder } from './store'

const campaign = useCampaign()
const builder = useBuilder()
const lists = computed(() => builder.origin?.nameLists.flatMap((id) => campaign.book.nameLists[id] ?? []))
</script>

<template>
  <TextField
    class="name"
    :value="builder.draft.name ?? ''"
    label="Name"
    required
    @commit="builder.choose({ name: $event })"
  />
  <div class="wrap">
    <RollField
      v-for="{ id, name, die } in lists"
      :key="id"
      :label="name"
      title="The given name, then the lineage of a clan member"
      :dice="builder.sheet.clan ? `d${die} d${die}` : `d${die}`"
      @roll="builder.roll('name', $event, id)"
    >
      {{ name }}
    </RollField>
  </div>
</template>
