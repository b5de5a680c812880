<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '#game/core/scene'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { CHORD } from './keyboard'

const campaign = useCampaign()
const session = useSession()
const choices = computed((): Record<string, Scene | undefined> => {
  const { encounterId: id, fightId } = campaign.state
  return {
    'Title card': { kind: 'title' },
    Exploration: { kind: 'exploration' },
    Encounter: id ? { kind: 'encounter', id } : undefined,
    Fight: fightId ? { kind: 'fight' } : undefined,
  }
})
</script>

<template>
  <div>
    <button
      v-for="(scene, label) in choices"
      :key="label"
      class="menu-item"
      :aria-current="scene?.kind === session.view.scene"
      :disabled="!scene"
      @click="scene && session.show(scene)"
    >
      {{ label }}
    </button>
    <button class="menu-item" :aria-current="session.stage.blackout" @click="session.toggleBlackout">
      {{ session.stage.blackout ? 'Lift the blackout' : 'Blackout' }} <kbd class="end">{{ CHORD }}+B</kbd>
    </button>
  </div>
</template>
