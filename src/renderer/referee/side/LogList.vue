<script setup lang="ts">
import { computed, watch } from 'vue'
import { useCampaign } from '../stores/campaign'
import LogItem from './LogItem.vue'

const campaign = useCampaign()
const lines = computed(() => campaign.log.toReversed())

// A new line brings the log back to its head. Remembering that it scrolled saves asking, which would force a layout.
let scrolled: Element | undefined
const noteScroll = (event: Event): void => void (scrolled = event.target as Element)
watch(
  () => lines.value[0]?.number,
  () => {
    scrolled?.scrollTo(0, 0)
    scrolled = undefined
  },
)
</script>

<template>
  <section>
    <h2 id="log" class="caption">Log</h2>
    <div class="scrolls" role="log" aria-labelledby="log" tabindex="0" @scroll.passive="noteScroll">
      <LogItem v-for="line in lines" :key="line.number" :line />
      <p v-if="!lines.length" class="dim">Every action and every die will appear here.</p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: 1 0 64px;
  flex-direction: column;
  min-height: 0;
}
div {
  flex: 1;
  contain: strict;
}
</style>
