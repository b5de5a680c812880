<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { callingOf } from '#game/creation/draft'
import SpellbookSection from '../../magic/SpellbookSection.vue'
import { useCampaign } from '../../stores/campaign'
import HeadedCard from '../HeadedCard.vue'
import ItemAdder from '../ItemAdder.vue'
import ShopList from '../ShopList.vue'
import { useParty } from '../store'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()
const calling = computed(() => callingOf(campaign.book, character))
const atFirst = new Set(character.items.map(({ id }) => id))
const owned = computed(() => character.items.flatMap(({ id, name }) => (atFirst.has(id) ? [] : name)))
const talents = computed(() => calling.value?.talents.filter(({ id }) => character.talents.includes(id)))
</script>

<template>
  <HeadedCard :title="`${character.name} takes seat ${character.seat}`" aria-label="Finishing touches">
    <template #buttons>
      <button class="button" @click="party.open('add')">Make another</button>
      <button class="button primary" @click="party.open('sheet')">Open the sheet</button>
    </template>
    <SpellbookSection v-if="calling?.caster" :character />
    <div class="wrap">
      <h3 class="caption grow">A gift or an heirloom, for nothing</h3>
      <ItemAdder :character identified />
    </div>
    <p v-if="owned.length" class="well" role="status">Added: {{ owned.join(', ') }}.</p>
    <p v-for="{ name, text } in talents" :key="name" class="dim">
      <b>{{ name }}.</b> {{ text }}
    </p>
    <h3 class="caption">Shopping before setting out</h3>
    <ShopList :character />
  </HeadedCard>
</template>
