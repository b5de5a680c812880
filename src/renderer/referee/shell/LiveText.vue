<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useScreen } from '../stores/screen'
import { liveParts } from './live-text'

const { text } = defineProps<{ text: string }>()
const campaign = useCampaign()
const library = useLibrary()
const screen = useScreen()
const parts = computed(() => liveParts(text, library.byName))
</script>

<template>
  <template v-for="({ words, listing, dice, bold }, index) in parts" :key="index">
    <button
      v-if="listing"
      class="link"
      :class="{ bold }"
      tabindex="-1"
      @mouseenter="screen.peek = { listing, near: ($event.target as Element).getBoundingClientRect() }"
      @mouseleave="screen.peek = undefined"
      @click="screen.lookUp(listing)"
      v-text="words"
    />
    <button
      v-else-if="dice"
      class="link"
      :class="{ bold }"
      tabindex="-1"
      :title="`Roll ${words}`"
      @click="campaign.run('dice.roll', { notation: words })"
      v-text="words"
    />
    <b v-else-if="bold">{{ words }}</b>
    <template v-else>{{ words }}</template>
  </template>
</template>

<style scoped>
.bold {
  font-weight: 700;
}
</style>
