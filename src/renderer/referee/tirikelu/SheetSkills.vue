<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '#game/tirikelu/schema'
import { readSheet } from '#game/tirikelu/sheet'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import SkillList from './SkillList.vue'

const { sheet } = defineProps<{ id: string; sheet: Sheet }>()
const campaign = useCampaign()
const read = computed(() => readSheet(campaign.view, sheet))
</script>

<template>
  <div class="columns">
    <section class="stack">
      <h2 class="caption">Skills</h2>
      <SkillList
        :skills="sheet.skills"
        label="Skills"
        plain
        @change="campaign.run('tirikelu.edit', { id, skills: $event })"
      />
      <p v-if="read.granted.length" class="small">
        And from traits: {{ read.granted.map(({ name, level }) => `${name} +${level}`).join(', ') }}.
      </p>
      <p v-for="{ name } in read.missing" :key="name" class="gold small">
        The skills of {{ name }} are missing: enter them in Settings.
      </p>
    </section>
    <section class="stack">
      <h2 class="caption">Belongings</h2>
      <TextField
        class="grow"
        :value="sheet.equipment"
        label="Belongings"
        :lines="4"
        @commit="campaign.run('tirikelu.edit', { id, equipment: $event })"
      />
      <p v-if="read.issued.length" class="small">And from traits: {{ read.issued.join('; ') }}.</p>
    </section>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
  gap: 16px;
  font-size: 13px;
}
.stack {
  gap: 4px;
}
</style>
