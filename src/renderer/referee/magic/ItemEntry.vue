<script setup lang="ts">
import { computed, reactive } from 'vue'
import { listed } from '#game/core/text'
import { looksOf } from '#game/library/magic/entries'
import { itemFacts, itemSummary } from '#game/library/magic/facts'
import type { MagicItem } from '#game/library/magic/schema'
import CheckField from '../../ui/CheckField.vue'
import { useCampaign } from '../stores/campaign'
import EntryCard from './EntryCard.vue'

const { item } = defineProps<{ item: MagicItem }>()
const campaign = useCampaign()
const how = reactive({ identified: false, gift: false })
const owners = computed(() =>
  Object.values(campaign.state.characters).flatMap(({ name, items, stored }) =>
    [...items, ...stored].some(({ magic }) => magic?.id === item.id) ? name : [],
  ),
)
</script>

<template>
  <EntryCard :entry="item" :summary="itemSummary(item)" :facts="itemFacts(item)">
    <p v-if="owners.length" class="well">Held by {{ listed(owners) }}.</p>
    <div class="wrap">
      <button
        v-for="{ id, name } in campaign.party"
        :key="id"
        class="button"
        @click="campaign.run('magic.giveItem', { characterId: id, id: item.id, ...how })"
      >
        Give to {{ name }}
      </button>
    </div>
    <CheckField v-model="how.identified">
      They know what it is <span v-if="!how.identified" class="dim">(otherwise: “{{ looksOf(item) }}”)</span>
    </CheckField>
    <CheckField v-if="item.charges === 'rolled' && !item.die" v-model="how.gift">
      A gift from clan or temple <span class="dim">(charges at Disadvantage)</span>
    </CheckField>
    <CheckField
      v-if="item.unique"
      :model-value="campaign.state.foundArtifacts.includes(item.id)"
      @update:model-value="campaign.run('magic.setFound', { id: item.id, found: !!$event })"
    >
      Found, so no longer among the treasure
    </CheckField>
  </EntryCard>
</template>
