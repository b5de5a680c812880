<script setup lang="ts">
import { computed } from 'vue'
import type { FormSchema } from '#ipc/workshop'
import type { Option } from '../../../ui/options'
import SelectField from '../../../ui/SelectField.vue'
import TextField from '../../../ui/TextField.vue'
import { isLongText, useForm } from './context'
import { valueLabel } from './labels'
import { optionsOf } from './schema-walk'

const { schema, name, value, optional } = defineProps<{
  schema: FormSchema
  name: string
  label: string
  value: unknown
  optional?: boolean
}>()
const emit = defineEmits<{ update: [value: unknown] }>()
const form = useForm()

const parts = computed(() => optionsOf(schema) ?? [schema])
const words = computed(() =>
  parts.value.flatMap((part): Option<string | number>[] =>
    part.const ? [[`${part.const}`, valueLabel(`${part.const}`)]] : (form.choices(name, part) ?? []),
  ),
)
/** The part that is typed, in a field that also has words to choose from, such as a number or “its HD”. */
const typed = computed(() => parts.value.find((part) => !part.const && !form.choices(name, part)))
const chosen = computed(() => words.value.find(([word]) => word === value)?.[0])
const options = computed((): Option<string | number>[] => {
  const other = typed.value ? (typed.value.format === 'dice' ? 'A roll' : 'A number') : optional && 'Not set'
  return other ? [['', other], ...words.value] : words.value
})
const isNumber = computed(() => typed.value?.type === 'integer')
const PLACEHOLDERS: Record<string, string> = { damage: 'By HD', number: 'By HD' }

const choose = (word: string | number): void => emit('update', word || (typed.value && form.blank(typed.value, name)))
const type = (text: string): void =>
  emit('update', optional && !text.trim() ? undefined : isNumber.value ? Number(text) : text)
</script>

<template>
  <span class="row scalar">
    <SelectField
      v-if="words.length"
      :model-value="chosen ?? ''"
      :label="typed ? `${label}, given as` : label"
      :options
      @update:model-value="choose"
    />
    <TextField
      v-if="typed && chosen === undefined"
      :class="isNumber ? 'number' : typed.format === 'dice' ? 'dice' : 'grow'"
      :label
      :value="`${value ?? ''}`"
      :required="!optional && !isLongText(typed)"
      :lines="isLongText(typed) ? Math.min(5, Math.ceil(`${value ?? ''}`.length / 80) || 1) : undefined"
      :inputmode="isNumber ? 'numeric' : undefined"
      :placeholder="name === 'count' ? (isNumber ? '1' : 'All chosen') : PLACEHOLDERS[name]"
      @commit="type"
    />
  </span>
</template>

<style scoped>
.scalar {
  gap: 4px;
}
.number {
  width: 56px;
}
.dice {
  width: 90px;
}
</style>
