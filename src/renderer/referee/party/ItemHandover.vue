<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
import { useCampaign } from '../stores/campaign'

const { character, item } = defineProps<{ character: Character; item: Item }>()
const campaign = useCampaign()
const others = computed(() => campaign.party.filter(({ id }) => id !== character.id))
const count = ref<number | ''>('')
const give = (to: string) =>
  campaign.run('item.give', { characterId: character.id, itemId: item.id, to, quantity: count.value || undefined })
</script>

<template>
  <div v-if="others.length" class="wrap" role="group" aria-label="Hand it to">
    <span class="dim">Hand</span>
    <input
      v-if="item.quantity > 1"
      v-model.number="count"
      type="number"
      min="1"
      :max="item.quantity"
      placeholder="all"
      aria-label="How many"
    />
    <span class="dim">to</span>
    <button v-for="{ id, name } in others" :key="id" class="button" @click="give(id)">{{ name }}</button>
  </div>
</template>
