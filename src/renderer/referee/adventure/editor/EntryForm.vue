<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, reactive } from 'vue'
import type { Part } from '#game/adventures/terms'
import { useCampaign } from '../../stores/campaign'
import EntryField from './EntryField.vue'
import { FORMS, type Field, type Stock } from './fields'

const { part, entry, stock } = defineProps<{
  part: Part
  entry: { id: string } & Record<string, unknown>
  stock: Stock
}>()
const campaign = useCampaign()
const fields = computed(() => (FORMS[part].fields as Field[]).filter(({ when }) => !when || when(entry, stock)))
const where = computed(() => ({ areaId: stock.area.id, part, id: entry.id }))
/** What was typed and refused stays in its field, to be put right. */
const refused = reactive<Record<string, boolean>>({})

async function write(key: string, value: unknown): Promise<void> {
  refused[key] = !(await campaign.run('area.write', { ...where.value, changes: { [key]: value } }))
}
</script>

<template>
  <div class="entry-form" role="group" :aria-label="FORMS[part].one">
    <div class="fields">
      <slot />
      <EntryField
        v-for="field in fields"
        :key="field.key"
        :field
        :stock
        :value="entry[field.key]"
        :class="{ refused: refused[field.key] }"
        :style="{ '--span': field.width ?? 2 }"
        @commit="write(field.key, $event)"
      />
    </div>
    <button class="icon-button" :aria-label="`Remove ${FORMS[part].one}`" @click="campaign.run('area.erase', where)">
      <Trash2 />
    </button>
  </div>
</template>

<style scoped>
.entry-form {
  display: flex;
  gap: 4px;
  padding: 8px 4px 8px 10px;
  border-radius: 8px;
  background: var(--raised);
}
.fields {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 6px 8px;
}
.fields > [style] {
  grid-column: span var(--span);
}
@container (max-width: 700px) {
  .fields > [style] {
    grid-column: span max(2, var(--span));
  }
}
.refused :deep(input) {
  outline: 2px dashed var(--hurt);
}
</style>
