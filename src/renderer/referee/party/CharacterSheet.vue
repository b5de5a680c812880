<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import TabbedPanel from '../../ui/TabbedPanel.vue'
import SpellbookSection from '../magic/SpellbookSection.vue'
import InventoryTable from './InventoryTable.vue'
import PurseRow from './PurseRow.vue'
import SheetAbilities from './SheetAbilities.vue'
import SheetHeader from './SheetHeader.vue'
import SheetScores from './SheetScores.vue'
import SheetStory from './SheetStory.vue'
import ShopList from './ShopList.vue'
import { useParty, type SheetTab } from './store'

const TABS: Record<SheetTab, string> = {
  gear: 'Gear',
  abilities: 'Abilities',
  magic: 'Magic',
  story: 'Story',
  shop: 'Shop',
}
defineProps<{ character: Character }>()
const party = useParty()
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="`${character.name}’s sheet`">
    <SheetHeader :character />
    <SheetScores :character />
    <TabbedPanel v-model="party.tab" :tabs="TABS" label="Parts of the sheet">
      <template v-if="party.tab === 'gear'">
        <PurseRow :character />
        <InventoryTable :character />
      </template>
      <SheetAbilities v-else-if="party.tab === 'abilities'" :character />
      <SpellbookSection v-else-if="party.tab === 'magic'" :character />
      <SheetStory v-else-if="party.tab === 'story'" :character />
      <ShopList v-else :character />
    </TabbedPanel>
  </article>
</template>
