<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CreatureListing } from '#game/library/catalogue'
import PopMenu from '../../ui/PopMenu.vue'
import CreaturePicker from '../bestiary/CreaturePicker.vue'
import SpawnForm from './SpawnForm.vue'

const open = ref(false)
const chosen = ref<CreatureListing | { name: string }>()
const listing = computed(() => (chosen.value && 'id' in chosen.value ? chosen.value : undefined))
watch(open, () => (chosen.value = undefined))
</script>

<template>
  <PopMenu v-model:open="open" label="Add foes" :width="360">
    <template #trigger><button class="button">Add foes</button></template>
    <template v-if="chosen">
      <h2>{{ chosen.name }}</h2>
      <SpawnForm
        :creature="listing?.id ?? { name: chosen.name }"
        :sizes="listing?.hd"
        autofocus
        @added="open = false"
      />
    </template>
    <CreaturePicker v-else invents @pick="chosen = $event" @invent="chosen = { name: $event }" />
  </PopMenu>
</template>
