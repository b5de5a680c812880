<script setup lang="ts">
import { ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { capitalised } from '#game/core/text'
import { COIN_NAMES, COINS, coinsFor } from '#game/creation/money'
import NumberField from '../../ui/NumberField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import CoinFields from './CoinFields.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const paying = ref(false)
const amount = ref(coinsFor(0))
const fee = ref(10)

async function give(to?: string): Promise<void> {
  if (await campaign.run('coins.give', { id: character.id, to, ...amount.value }))
    [paying.value, amount.value] = [false, coinsFor(0)]
}
</script>

<template>
  <div class="wrap" role="group" aria-label="Purse" title="1 káitar is 20 hlásh, or 400 qirgál">
    <label v-for="coin in COINS" :key="coin" class="row">
      <NumberField
        :value="character.coins[coin]"
        :label="capitalised(COIN_NAMES[coin])"
        :max="999_999_999"
        @commit="campaign.run('coins.set', { id: character.id, coins: { [coin]: $event } })"
      />
      <span class="dim">{{ COIN_NAMES[coin] }}</span>
    </label>
    <PopMenu v-model:open="paying" label="Pay or hand over">
      <template #trigger><button class="button end">Pay or hand over</button></template>
      <CoinFields v-model="amount" />
      <div>
        <button class="menu-item" @click="amount = { ...character.coins }">Fill in the whole purse</button>
        <button class="menu-item" @click="give()">Spend it</button>
        <template v-for="{ id, name } in campaign.party" :key="id">
          <button v-if="id !== character.id" class="menu-item" @click="give(id)">Hand it to {{ name }}</button>
        </template>
      </div>
    </PopMenu>
  </div>
  <div v-if="character.foreignCoin" class="wrap">
    <NumberField
      :value="character.foreignCoin"
      label="Foreign coin"
      :max="999_999_999"
      @commit="campaign.run('coins.set', { id: character.id, foreignCoin: $event })"
    />
    <span class="gold">káitars’ worth of foreign coin</span>
    <form class="row end" @submit.prevent="campaign.run('coins.change', { id: character.id, fee })">
      <label class="row dim">
        Changer’s cut <input v-model.number="fee" type="number" min="0" max="100" required /> %
      </label>

      <button class="button">Change it</button>
    </form>
  </div>
</template>

<style scoped>
.wrap {
  gap: 6px 12px;
  font-size: 13px;
}
input[type='number'] {
  width: 76px;
}
@container (max-width: 700px) {
  .wrap,
  .row {
    gap: 4px;
  }
  input[type='number'] {
    width: 48px;
    padding-inline: 0;
  }
}
</style>
