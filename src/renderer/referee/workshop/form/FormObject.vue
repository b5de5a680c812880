<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { FormSchema } from '#ipc/workshop'
import CheckField from '../../../ui/CheckField.vue'
import AddSelect from './AddSelect.vue'
import { isLongText, useForm } from './context'
import FormList from './FormList.vue'
import FormScalar from './FormScalar.vue'
import { fieldLabel } from './labels'
import { fieldsOf, type Fields } from './schema-walk'

const {
  schema,
  value,
  owner,
  first = [],
  omit = [],
} = defineProps<{
  schema: FormSchema
  value: object
  /** The kind or list that it belongs to. */
  owner?: string
  /** Shown ahead of the rest, and even when empty. */
  first?: string[]
  omit?: string[]
}>()
const emit = defineEmits<{ update: [value: Fields] }>()
const form = useForm()

const fields = computed(() => {
  const all = fieldsOf(schema)
  return [...new Set([...first.filter((name) => name in all), ...Object.keys(all)])]
    .filter((name) => !omit.includes(name))
    .map((name) => {
      const field = form.resolve(all[name] ?? {})
      const held = (value as Fields)[name]
      const defaulted = field.default !== undefined
      const optional = !schema.required?.includes(name) && !defaulted
      const isEmpty = held === undefined || (defaulted && JSON.stringify(held) === '[]')
      const stays = first.includes(name) || (!optional && !isEmpty)
      return {
        name,
        field,
        held: held ?? field.default,
        optional,
        shown: stays || !isEmpty,
        removable: optional && !stays,
        label: fieldLabel(name, owner),
      }
    })
})
const more = computed(() => fields.value.filter(({ shown }) => !shown))

const set = (name: string, to: unknown): void => emit('update', { ...value, [name]: to })

function add(name: string): void {
  const { field } = more.value.find((each) => each.name === name) ?? {}
  // An empty list that is always there would stay out of sight.
  if (field) set(name, field.items && field.default ? [form.blank(field.items, name)] : form.blank(field, name))
}
</script>

<template>
  <div class="form-object">
    <template v-for="{ name, field, held, optional, shown, removable, label } in fields" :key="name">
      <template v-if="!shown" />
      <CheckField
        v-else-if="field.type === 'boolean'"
        class="flag"
        :model-value="!!held"
        @update:model-value="set(name, $event || undefined)"
      >
        {{ label }}
      </CheckField>
      <div
        v-else
        class="field"
        :class="{
          wide: field.type === 'array' || field.type === 'object' || isLongText(field),
          roomy: name === 'name',
        }"
        role="group"
        :aria-label="label"
      >
        <span class="row">
          {{ label }}
          <button
            v-if="removable"
            class="icon-button remove"
            :aria-label="`Remove: ${label}`"
            @click="set(name, undefined)"
          >
            <X />
          </button>
        </span>
        <FormList
          v-if="field.type === 'array'"
          :schema="field"
          :name
          :label
          :value="(held as unknown[]) ?? []"
          @update="set(name, $event)"
        />
        <FormObject
          v-else-if="field.type === 'object'"
          class="form-part"
          :schema="field"
          :value="held ?? {}"
          :owner="name"
          @update="set(name, $event)"
        />
        <FormScalar v-else :schema="field" :name :label :value="held" :optional @update="set(name, $event)" />
      </div>
    </template>
    <AddSelect
      v-if="more.length"
      label="More"
      :options="more.map(({ name, label }) => [name, label] as const)"
      @pick="add"
    />
  </div>
</template>

<style>
.form-object {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 10px;
  align-items: end;
}
.form-object > .wide {
  width: 100%;
}
.form-object > .roomy {
  flex: 1 1 170px;
}
.form-object > .flag {
  min-height: 28px;
}
.form-object .remove {
  width: 18px;
  height: 16px;
  margin-left: -4px;
}
.form-part {
  padding: 6px 6px 8px 10px;
  border-left: 2px solid var(--line);
  border-radius: 0 8px 8px 0;
  background: color-mix(in srgb, var(--raised) 45%, transparent);
}
</style>
