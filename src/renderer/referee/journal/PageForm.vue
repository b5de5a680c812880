<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import type { PageKind } from '#game/journal/terms'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { addPage } from './add-page'

const { kinds } = defineProps<{ kinds: PageKind[] }>()
const kind = ref(kinds[0] ?? 'note')
const name = ref('')

async function add(): Promise<void> {
  if (await addPage(kind.value, name.value.trim() || `New ${kind.value}`)) name.value = ''
}
</script>

<template>
  <form class="wrap" @submit.prevent="add">
    <input
      v-model="name"
      maxlength="120"
      :aria-label="`Name of a new ${kind}`"
      :placeholder="`Name of a new ${kind}`"
    />
    <SelectField v-if="kinds.length > 1" v-model="kind" label="Kind" :options="wordOptions(kinds)" />
    <button class="button primary"><Plus /> Add a {{ kind }}</button>
  </form>
</template>

<style scoped>
input {
  flex: 1 0 100%;
}
select,
.button {
  flex: 1 0 auto;
}
</style>
