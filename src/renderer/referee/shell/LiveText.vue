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
  <template v-for="({ words, listing, dice }, index) in parts" :key="index">
    <button
      v-if="listing"
      class="link"
      tabindex="-1"
      @mouseenter="screen.peek = { listing, near: ($event.target as Element).getBoundingClientRect() }"
      @mouseleave="screen.peek = undefined"
      @click="screen.lookUp(listing)"
      v-text="words"
    />
    <button
      v-else-if="dice"
      class="link"
      tabindex="-1"
      :title="`Roll ${words}`"
      @click="campaign.run('dice.roll', { notation: words })"
      v-text="words"
    />
    <template v-else>{{ words }}</template>
  </template>
</template>
