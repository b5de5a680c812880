<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Encounter } from '#game/encounters/schema'
import { useReply } from '../stores/reply'
import { useCampaign } from '../stores/campaign'

const { source } = defineProps<{ source: NonNullable<Encounter['source']> }>()
const campaign = useCampaign()
const table = useReply('library.table', () => source.tableId)
const row = computed(() => table.value?.rows.find(({ min, max }) => min <= source.total && source.total <= max))
</script>

<template>
  <button v-if="row?.results && row.results.length > 1" class="chip gold" @click="campaign.run('encounter.swap', {})">
    <ArrowLeftRight /> Swap: {{ row.text }}
  </button>
</template>
