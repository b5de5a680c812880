<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { FormSchema } from '#ipc/workshop'
import RemovableChip from '../../../ui/RemovableChip.vue'
import AddSelect from './AddSelect.vue'
import { useForm } from './context'
import FormObject from './FormObject.vue'
import FormScalar from './FormScalar.vue'
import { COMMON_FIELDS, itemNoun, kindLabel } from './labels'
import { kindOf, optionsOf, type Fields } from './schema-walk'

const { schema, name, value } = defineProps<{ schema: FormSchema; name: string; label: string; value: unknown[] }>()
const emit = defineEmits<{ update: [value: unknown[]] }>()
const form = useForm()

const item = computed(() => form.resolve(schema.items ?? {}))
const kinds = computed(() => optionsOf(item.value)?.map(form.resolve))
const choices = computed(() => form.choices(name, item.value))
const noun = computed(() => itemNoun(name))
const addLabel = computed(() => `Add ${/^[aeiou]/.test(noun.value) ? 'an' : 'a'} ${noun.value}`)

const kindIn = (each: unknown) => (each as Fields).kind as string | undefined
const schemaFor = (kind: string | undefined): FormSchema =>
  kinds.value?.find((each) => kindOf(each) === kind) ?? item.value
const set = (at: number, to: unknown): void => emit('update', value.with(at, to))
const remove = (at: number): void => emit('update', value.toSpliced(at, 1))
const add = (each: unknown): void => emit('update', [...value, each])
</script>

<template>
  <div v-if="choices" class="wrap">
    <RemovableChip
      v-for="(each, at) in value"
      :key="at"
      :text="choices.find(([id]) => id === each)?.[1] ?? `${each}`"
      @remove="remove(at)"
    />
    <AddSelect label="Add" :options="choices.filter(([id]) => !value.includes(id))" @pick="add" />
  </div>
  <div v-else class="stack members">
    <div v-for="(each, at) in value" :key="at" class="row member" :class="{ 'form-part': typeof each === 'object' }">
      <div v-if="each && typeof each === 'object'" class="stack members grow">
        <b v-if="kindIn(each)" class="gold small">{{ kindLabel(kindIn(each) ?? '') }}</b>
        <FormObject
          :schema="schemaFor(kindIn(each))"
          :value="each"
          :owner="kindIn(each) ?? name"
          :first="COMMON_FIELDS[kindIn(each) ?? name]"
          :omit="['kind']"
          @update="set(at, $event)"
        />
      </div>
      <FormScalar v-else class="grow" :schema="item" :name :label :value="each" @update="set(at, $event)" />
      <button
        v-if="value.length > (schema.minItems ?? 0)"
        class="icon-button"
        :aria-label="`Remove this ${noun}`"
        :title="`Remove this ${noun}`"
        @click="remove(at)"
      >
        <Trash2 />
      </button>
    </div>
    <div>
      <AddSelect
        v-if="kinds"
        :label="addLabel"
        :options="kinds.map((each) => [kindOf(each) ?? '', kindLabel(kindOf(each) ?? '')] as const)"
        @pick="add(form.blank(schemaFor($event), name))"
      />
      <button v-else class="chip add" @click="add(form.blank(item, name))"><Plus /> {{ addLabel }}</button>
    </div>
  </div>
</template>

<style scoped>
.members {
  gap: 4px;
}
.member {
  gap: 2px;
  align-items: start;
}
</style>
