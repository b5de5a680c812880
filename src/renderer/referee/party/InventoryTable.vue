<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import { loadOf } from '#game/characters/equipment'
import type { Character } from '#game/characters/schema'
import { itemName } from '#game/items/items'
import { useCampaign } from '../stores/campaign'
import InventoryRow from './InventoryRow.vue'
import ItemAdder from './ItemAdder.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const load = computed(() => loadOf(character))
</script>

<template>
  <section class="stack" aria-label="Inventory">
    <div class="wrap">
      <h3 class="caption">Carrying {{ load.carried }} of {{ load.limit }}</h3>
      <span v-if="load.carried > load.most" class="chip hurt">More than can be carried at all ({{ load.most }})</span>
      <span v-else-if="load.carried > load.limit" class="chip hurt">Encumbered: Disadvantage on every test</span>
      <ItemAdder class="end" :character />
    </div>
    <table v-if="character.items.length">
      <thead>
        <tr>
          <th>Item</th>
          <th>In use</th>
          <th>Number</th>
          <th>Usage die</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <InventoryRow v-for="item in character.items" :key="item.id" :character :item />
      </tbody>
    </table>
    <div v-if="character.stored.length" class="wrap stored" role="group" aria-label="Stored">
      <h3 class="caption">Stored</h3>
      <button
        v-for="item in character.stored"
        :key="item.id"
        class="chip"
        :title="item.note ?? 'Carry it'"
        :aria-label="`Carry ${itemName(item)}`"
        @click="campaign.run('item.fetch', { characterId: character.id, itemId: item.id })"
      >
        <ArrowUp /> {{ itemName(item) }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 2px;
  font-size: 13px;
}
.stored {
  margin-top: 8px;
}
</style>
