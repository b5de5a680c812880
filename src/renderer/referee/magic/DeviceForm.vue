<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
import { useCampaign } from '../stores/campaign'
import { useMagic } from './store'
import WorkingForm from './WorkingForm.vue'

const { character, item } = defineProps<{ character: Character; item: Item; aimedAt?: string[] }>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const magic = useMagic()
const entry = computed(() => magic.item(item.magic?.id))

async function use(how: { mode?: string; targets: string[] }, faces: number[]): Promise<void> {
  if (await campaign.run('magic.useItem', { characterId: character.id, itemId: item.id, ...how }, faces)) emit('done')
}
</script>

<template>
  <template v-if="entry">
    <h3 class="name">{{ entry.name }}</h3>
    <p>{{ entry.description }}</p>
    <WorkingForm v-if="entry.modes.length" :caster="character" :entry :aimed-at verb="Use it" @work="use" />
  </template>
</template>
