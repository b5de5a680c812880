<script setup lang="ts">
import { computed } from 'vue'
import CheckField from '../../../ui/CheckField.vue'
import { numbersIn } from '../../../ui/options'
import RemovableChip from '../../../ui/RemovableChip.vue'
import SelectField from '../../../ui/SelectField.vue'
import TextField from '../../../ui/TextField.vue'
import type { Field, Stock } from './fields'

const { field, value, stock } = defineProps<{ field: Field; value: unknown; stock: Stock }>()
/** `null` clears it. */
const emit = defineEmits<{ commit: [value: unknown] }>()
const options = computed(() => field.options?.(stock) ?? [])
const list = computed((): unknown[] => (Array.isArray(value) ? value : []))

function commitText(typed: string): void {
  if (!typed.trim()) return emit('commit', null)
  emit('commit', field.kind === 'numbers' ? numbersIn(typed) : field.kind === 'number' ? Number(typed) || typed : typed)
}
</script>

<template>
  <CheckField
    v-if="field.kind === 'flag'"
    class="small flag"
    :model-value="!!value"
    @update:model-value="emit('commit', $event || null)"
  >
    {{ field.label }}
  </CheckField>
  <div v-else class="field">
    <span aria-hidden="true">{{ field.label }}</span>
    <SelectField
      v-if="field.kind === 'one-of'"
      :label="field.label"
      :options
      :model-value="(value as string | number | undefined) ?? ''"
      @update:model-value="emit('commit', $event || null)"
    />
    <div v-else-if="field.kind === 'some-of'" class="wrap">
      <RemovableChip
        v-for="[id, text] in options.filter(([each]) => list.includes(each))"
        :key="id"
        :text
        @remove="emit('commit', list.toSpliced(list.indexOf(id), 1))"
      />
      <SelectField
        :key="list.length"
        :label="field.label"
        :options="[['', 'Add…'], ...options.filter(([each]) => !list.includes(each))]"
        model-value=""
        @update:model-value="emit('commit', [...list, $event])"
      />
    </div>
    <TextField
      v-else
      :label="field.label"
      :placeholder="field.hint"
      :lines="field.kind === 'lines' ? 2 : undefined"
      :value="Array.isArray(value) ? value.join(', ') : `${value ?? ''}`"
      @commit="commitText"
    />
  </div>
</template>

<style scoped>
.flag {
  align-self: end;
  min-height: 28px;
}
.wrap > select {
  width: 90px;
}
</style>
