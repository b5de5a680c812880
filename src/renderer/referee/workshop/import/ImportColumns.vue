<script setup lang="ts">
import { COLUMN_ROLES, type ColumnChoice } from '#game/workshop/columns'
import type { Sheet } from '#ipc/workshop'
import CheckField from '../../../ui/CheckField.vue'
import { labelOptions } from '../../../ui/options'
import SelectField from '../../../ui/SelectField.vue'

defineProps<{ sheet: Sheet; open: boolean }>()
const emit = defineEmits<{ change: [choice: Partial<ColumnChoice>] }>()
const ROLES = labelOptions(COLUMN_ROLES)
</script>

<template>
  <details class="card" :open="open || !!sheet.question">
    <summary :class="sheet.question ? 'gold' : 'dim'">
      {{ sheet.question ? `${sheet.title}: ${sheet.question}` : 'Change how the columns are read' }}
    </summary>
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th v-for="(role, at) in sheet.roles" :key="at">
              <SelectField
                :model-value="role"
                :label="`Column ${at + 1} holds`"
                :options="ROLES"
                @update:model-value="emit('change', { headed: sheet.headed, roles: sheet.roles.with(at, $event) })"
              />
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(cells, row) in sheet.samples" :key="row" :class="{ dim: !row && sheet.headed }">
            <td v-for="(cell, at) in cells" :key="at" class="clipped">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <CheckField :model-value="sheet.headed" @update:model-value="emit('change', { headed: $event })">
      The first row names the columns
    </CheckField>
  </details>
</template>

<style scoped>
details {
  padding-block: 8px;
}
summary {
  cursor: pointer;
}
table {
  width: auto;
  margin: 6px 0;
}
select {
  color: var(--ink);
}
td {
  max-width: 170px;
}
</style>
