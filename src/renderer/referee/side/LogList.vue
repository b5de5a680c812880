<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'
import LogItem from './LogItem.vue'

const campaign = useCampaign()
const lines = computed(() => campaign.log.toReversed())
</script>

<template>
  <section>
    <h2 id="log" class="caption">Log</h2>
    <div class="scrolls" role="log" aria-labelledby="log" tabindex="0">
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
