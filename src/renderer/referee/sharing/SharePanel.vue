<script setup lang="ts">
import { plural } from '#game/core/text'
import type { Share } from '#ipc/sharing'
import { ask } from '../stores/ask'
import ShareCode from './ShareCode.vue'

defineProps<{ share: Share }>()

const moveTo = ({ target }: Event) => ask('sharing.start', (target as HTMLSelectElement).value)
</script>

<template>
  <section class="stack" aria-label="Sharing">
    <h3 class="caption">Shared on this network</h3>
    <ShareCode :url="share.url" />
    <p class="small dim">Scan this, or type the address into the browser of any screen on the same Wi-Fi.</p>
    <p class="address">{{ share.url.replace('http://', '') }}</p>
    <select v-if="share.networks.length > 1" aria-label="Network" :value="share.address" @change="moveTo">
      <option v-for="{ name, address } in share.networks" :key="address" :value="address">
        {{ name }}: {{ address }}
      </option>
    </select>
    <p aria-live="polite" :class="share.screens ? 'well' : 'dim'">
      {{ share.screens ? `${plural(share.screens, 'screen')} watching` : 'No screen is watching yet' }}
    </p>
    <button class="button" @click="ask('sharing.start', share.address)">New code</button>
    <p class="small dim">A new code blanks every screen.</p>
  </section>
</template>

<style scoped>
p {
  text-align: center;
}
.button {
  justify-content: center;
}
.address {
  color: var(--gold);
  font-size: 17px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
