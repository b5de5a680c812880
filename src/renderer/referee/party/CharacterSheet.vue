<script setup lang="ts">
import type { Character } from '#game/characters/schema'
import { capitalised } from '#game/core/text'
import SpellbookSection from '../magic/SpellbookSection.vue'
import InventoryTable from './InventoryTable.vue'
import PurseRow from './PurseRow.vue'
import SheetAbilities from './SheetAbilities.vue'
import SheetHeader from './SheetHeader.vue'
import SheetScores from './SheetScores.vue'
import SheetStory from './SheetStory.vue'
import ShopList from './ShopList.vue'
import { useParty, type SheetTab } from './store'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'

const TABS: SheetTab[] = ['gear', 'abilities', 'magic', 'story', 'shop']
defineProps<{ character: Character }>()
const party = useParty()
</script>

<template>
  <article class="card stack scrolls" :aria-label="`${character.name}’s sheet`">
    <SheetHeader :character />
    <SheetScores :character />
    <TabsRoot v-model="party.tab" class="stack">
      <TabsList class="row tabs" aria-label="Parts of the sheet">
        <TabsTrigger v-for="tab in TABS" :key="tab" :value="tab">{{ capitalised(tab) }}</TabsTrigger>
      </TabsList>
      <TabsContent :value="party.tab" class="stack">
        <template v-if="party.tab === 'gear'">
          <PurseRow :character />
          <InventoryTable :character />
        </template>
        <SheetAbilities v-else-if="party.tab === 'abilities'" :character />
        <SpellbookSection v-else-if="party.tab === 'magic'" :character />
        <SheetStory v-else-if="party.tab === 'story'" :character />
        <ShopList v-else :character />
      </TabsContent>
    </TabsRoot>
  </article>
</template>

<style scoped>
article {
  gap: 10px;
}
.tabs {
  gap: 0;
  border-bottom: 1px solid var(--line);
}
.tabs :deep(button) {
  padding: 5px 14px;
  color: var(--dim);
  font-weight: 500;
}
.tabs :deep(button:hover) {
  color: var(--ink);
}
.tabs :deep([aria-selected='true']) {
  box-shadow: inset 0 -2px var(--gold);
  color: var(--gold);
}
</style>
