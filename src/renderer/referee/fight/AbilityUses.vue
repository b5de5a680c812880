<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { featuresOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { interventionFor, returnOf, usesOf } from '#game/magic/abilities'
import { contestTest } from '#game/combat/contests'
import { describeTest } from '#game/characters/tests'
import { useCampaign } from '../stores/campaign'

const LIMITS = { hour: 'hourly', day: 'daily', session: 'once a night', once: 'once' }
const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const uses = computed(() =>
  usesOf(campaign.book, character).map((use) => ({ ...use, returns: returnOf(campaign.state, character, use) })),
)
const reminders = computed(() => featuresOf(campaign.book, character).filter((each) => each.kind === 'reminder'))
const prayer = computed(() => describeTest(contestTest(campaign.view, interventionFor(campaign.book, character))))
</script>

<template>
  <div class="wrap" role="group" aria-label="Abilities">
    <button
      v-for="{ name, text, per, returns } in uses"
      :key="name"
      class="button"
      :class="{ dim: returns }"
      :title="returns ? 'Spent. Click to give it back now.' : text"
      @click="campaign.run(returns ? 'ability.renew' : 'ability.use', { characterId: character.id, name })"
    >
      <RotateCcw v-if="returns" /> {{ name }}
      <span v-if="per" class="dim small">{{ returns ? `returns ${returns}` : LIMITS[per] }}</span>
    </button>
    <button
      class="button"
      :title="`PSY to be heard (${prayer}), then CHA`"
      :disabled="character.dead"
      @click="campaign.run('magic.pray', { characterId: character.id })"
    >
      Divine Intervention
    </button>
    <span v-for="{ name, text } in reminders" :key="name" class="chip" :title="text">{{ name }}</span>
  </div>
</template>
