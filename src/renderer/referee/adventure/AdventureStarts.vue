<script setup lang="ts">
import { BookOpen, FileUp, Plus } from '@lucide/vue'
import FileButton from '../../ui/FileButton.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { addAdventure, ADVENTURE_FILES, importAdventure } from './files'
import { selectName, useAdventures } from './store'

defineProps<{ look: 'button' | 'menu-item' }>()
const emit = defineEmits<{ chosen: [] }>()
const campaign = useCampaign()
const adventures = useAdventures()

async function write(): Promise<void> {
  await addAdventure(() => campaign.run('adventure.add', { name: 'New adventure' }))
  adventures.editing = true
  await selectName()
}

function choose(action: () => unknown): void {
  action()
  emit('chosen')
}
</script>

<template>
  <button
    :class="[look, { primary: look === 'button' }]"
    @click="choose(() => addAdventure(() => ask('adventure.include')))"
  >
    <BookOpen /> Add Avánthe's Ample Bosom
  </button>
  <button :class="look" @click="choose(write)"><Plus /> Write an adventure</button>
  <FileButton
    :class="look"
    label="Adventure file"
    :accept="ADVENTURE_FILES"
    @chosen="choose(() => importAdventure($event))"
  >
    <FileUp /> Import from a file
  </FileButton>
</template>
