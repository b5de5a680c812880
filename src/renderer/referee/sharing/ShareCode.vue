<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { url } = defineProps<{ url: string }>()

const code = computed(() => encode(url, { border: 4, ecc: 'M' }))
const squares = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" aria-label="QR code of the address">
    <path :d="squares" />
  </svg>
</template>

<style scoped>
/* Black on white in either theme, as cameras expect. */
svg {
  flex: none;
  align-self: center;
  width: 222px;
  height: 222px;
  border-radius: 8px;
  background: #fff;
  fill: #000;
  shape-rendering: crispEdges;
}
</style>
