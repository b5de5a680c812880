<script setup lang="ts">
import { capitalised } from '#game/core/text'
import { COIN_NAMES, COINS, type Coins } from '#game/creation/money'

const coins = defineModel<Coins>({ required: true })
const set = (coin: keyof Coins, { target }: Event) =>
  (coins.value = { ...coins.value, [coin]: (target as HTMLInputElement).valueAsNumber || 0 })
</script>

<template>
  <div class="row">
    <label v-for="coin in COINS" :key="coin" class="field grow">
      <span>{{ capitalised(COIN_NAMES[coin]) }}</span>
      <input type="number" min="0" placeholder="0" :value="coins[coin] || ''" @input="set(coin, $event)" />
    </label>
  </div>
</template>

<style scoped>
input[type='number'] {
  width: 100%;
}
</style>
