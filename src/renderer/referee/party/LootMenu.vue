<script setup lang="ts">
import { Coins } from '@lucide/vue'
import { computed, ref } from 'vue'
import { coinsFor, describeCoins, sharesOf } from '#game/creation/money'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import CoinFields from './CoinFields.vue'
import SharerList from './SharerList.vue'

const campaign = useCampaign()
const open = ref(false)
const skipped = ref<string[]>([])
const loot = ref(coinsFor(0))
const ids = computed(() => campaign.party.map(({ id }) => id).filter((id) => !skipped.value.includes(id)))
const share = computed(() => sharesOf(loot.value, ids.value.length).at(-1))

async function split(): Promise<void> {
  if (await campaign.run('coins.split', { ids: ids.value, ...loot.value }))
    [open.value, loot.value] = [false, coinsFor(0)]
}
</script>

<template>
  <PopMenu v-model:open="open" label="Split loot" :width="320">
    <template #trigger>
      <button class="button"><Coins /> Split loot</button>
    </template>

    <form class="stack" @submit.prevent="split">
      <CoinFields v-model="loot" />
      <SharerList v-slot="{ character }" v-model:skipped="skipped" :characters="campaign.party">{{
        campaign.book.callings[character.class]?.caster ? 'casts spells: mind the metal' : ''
      }}</SharerList>
      <p v-if="share" class="dim">Each gets {{ describeCoins(share) }}.</p>
      <button class="button primary">Split</button>
    </form>
  </PopMenu>
</template>
