<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

/** `everyone` labels a first choice that names nobody. */
defineProps<{ label: string; about: string; everyone?: string }>()
const emit = defineEmits<{ pick: [characterId: string | undefined] }>()
const campaign = useCampaign()
</script>

<template>
  <PopMenu :label="`${label}: ${about}`" :width="240">
    <template #trigger>
      <button
        class="button"
        :aria-label="`${label}: ${about}`"
        :disabled="!campaign.party.length"
        :title="campaign.party.length ? undefined : 'Add characters on the Party pane first'"
      >
        {{ label }} <ChevronDown />
      </button>
    </template>
    <template #default="{ close }">
      <slot />
      <div @click="close">
        <button v-if="everyone" class="menu-item" @click="emit('pick', undefined)">{{ everyone }}</button>
        <button v-for="{ id, name, seat } in campaign.party" :key="id" class="menu-item" @click="emit('pick', id)">
          <kbd aria-hidden="true">{{ seat }}</kbd> {{ name }}
        </button>
      </div>
    </template>
  </PopMenu>
</template>
