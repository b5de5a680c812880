<script setup lang="ts">
import { computed } from 'vue'
import { withTraits } from '#game/tirikelu/build'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

const { characterId } = defineProps<{ characterId: string }>()
const campaign = useCampaign()
const reminders = computed(() =>
  withTraits(campaign.book.tirikelu, campaign.state.tirikelu.sheets[characterId]?.traits ?? []).filter(
    ({ trait, ended }) => trait.inFight && !ended,
  ),
)
</script>

<template>
  <PopMenu v-for="{ trait, detail } in reminders" :key="trait.id" :label="trait.name" align="start">
    <template #trigger>
      <button class="chip gold" :title="trait.text">{{ trait.name }}{{ detail && `: ${detail}` }}</button>
    </template>
    <p>{{ trait.text }}</p>
  </PopMenu>
</template>
