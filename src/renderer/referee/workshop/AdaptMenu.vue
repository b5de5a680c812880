<script setup lang="ts">
import { CopyPlus } from '@lucide/vue'
import { capitalised } from '#game/core/text'
import { SHELF_NOUNS, type Shelf } from '#game/workshop/shelves'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import PickMenu from './PickMenu.vue'
import { useWorkshop } from './store'

const campaign = useCampaign()
const library = useLibrary()
const workshop = useWorkshop()

const on = (shelf: Shelf, entries: { id: string; name: string; aliases: string[] }[]) =>
  entries.map(({ id, name, aliases }) => ({ shelf, id, name, aliases, detail: capitalised(SHELF_NOUNS[shelf]) }))
const items = () => [
  ...on('creatures', library.creatures),
  ...on('tables', library.tables),
  ...on('spells', Object.values(campaign.book.spells)),
  ...on('magicItems', Object.values(campaign.book.magicItems)),
]
</script>

<template>
  <PickMenu
    label="Find a creature, table, spell or item to copy"
    :items
    @pick="workshop.adapt($event.shelf, $event.id)"
  >
    <button class="button"><CopyPlus /> Adapt from the book</button>
  </PickMenu>
</template>
