<script setup lang="ts">
import { computed } from 'vue'
import type { Lighting } from '#game/characters/light'
import { listed } from '#game/core/text'
import { describeUsage } from '#game/dice/usage'
import { isUsedUp } from '#game/items/items'
import CheckField from '../../ui/CheckField.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ lighting: Lighting }>()
const campaign = useCampaign()
const lamps = computed(() =>
  campaign.party.flatMap((character) =>
    character.items
      .filter((item) => item.usage?.supply === 'light' && !isUsedUp(item))
      .map((item) => ({ character, item })),
  ),
)
</script>

<template>
  <h3 class="caption">Light{{ lamps.length ? ': tick what is lit' : '' }}</h3>
  <p v-if="lighting.dark" class="hurt">
    The party is in the dark.
    <template v-if="lighting.seeing.length">{{ listed(lighting.seeing) }} can see Nearby.</template>
  </p>
  <p v-else>{{ listed(lighting.sources) }}</p>
  <CheckField
    v-for="{ character, item } in lamps"
    :key="item.id"
    :model-value="item.inUse"
    @update:model-value="campaign.run('item.edit', { characterId: character.id, itemId: item.id, inUse: $event })"
  >
    {{ character.name }}’s {{ item.name.toLowerCase() }}
    <span class="dim small">{{ describeUsage(item.usage?.die ?? 0) }}, {{ item.quantity }} left</span>
  </CheckField>
</template>
