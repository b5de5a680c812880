<script setup lang="ts">
import { computed } from 'vue'
import { entriesOf, idsOf } from '#game/creation/legality'
import { NONE, type Limited } from '#game/creation/terms'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

const PLURALS: Record<Limited, string> = { species: 'species', clan: 'clans', deity: 'deities', class: 'classes' }
const { kind } = defineProps<{ kind: Limited }>()
const campaign = useCampaign()
const ids = computed(() => idsOf(campaign.book, kind).filter((id) => kind === 'clan' || id !== NONE))
const barred = computed(() => campaign.state.barred[kind] ?? [])
const bar = (wanted: string[]) => campaign.run('start.bar', { kind, ids: wanted })
</script>

<template>
  <PopMenu :label="`Allowed ${PLURALS[kind]}`" :width="400">
    <template #trigger>
      <button class="button">
        {{ barred.length ? `${ids.length - barred.length} of ${ids.length}` : 'All' }} {{ PLURALS[kind] }}
      </button>
    </template>

    <div class="row">
      <button class="button" @click="bar([])">Allow all</button>
      <button class="button" @click="bar(ids)">Allow none</button>
    </div>
    <div class="options">
      <CheckField
        v-for="id in ids"
        :key="id"
        :model-value="!barred.includes(id)"
        @update:model-value="bar($event ? barred.filter((each) => each !== id) : [...barred, id])"
      >
        {{ entriesOf(campaign.book, kind)[id]?.name ?? 'No clan: foreigners' }}
      </CheckField>
    </div>
  </PopMenu>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px;
  font-size: 13px;
}
</style>
