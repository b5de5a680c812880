<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '#game/core/text'
import type { FightView } from '#game/player-view/view'
import { CAPTION_HEIGHT } from '../layout/party'
import { em } from '../layout/screen'
import EdgeMark from './EdgeMark.vue'

const { view } = defineProps<{ view: FightView; offScreen: number; needsWoundKey: boolean }>()

const purpose = computed(() => {
  if (view.sideActing !== 'foes') return 'attack'
  return view.against ? 'defend against' : 'defend'
})

const edges = computed(() =>
  (['advantage', 'disadvantage'] as const).filter((edge) =>
    view.characters.some(
      ({ turn, melee, ranged }) => turn !== 'out' && (melee?.edge === edge || ranged?.edge === edge),
    ),
  ),
)
</script>

<template>
  <div class="tv-caption" :style="{ height: em(CAPTION_HEIGHT) }">
    <div class="tv-purpose">
      <template v-if="view.characters[0]?.melee"
        >Roll this or less to <span class="tv-stress">{{ purpose }} {{ view.against }}</span></template
      >
    </div>
    <div v-for="edge in edges" :key="edge" class="tv-key">
      <EdgeMark :edge aria-hidden="true" />{{ capitalised(edge) }}
    </div>
    <div v-if="needsWoundKey" class="tv-wound-key">Wounded</div>
    <div v-if="offScreen">{{ offScreen }} more in the party</div>
  </div>
</template>

<style scoped>
.tv-caption {
  display: flex;
  flex: none;
  gap: 1.2em;
  align-items: center;
  align-self: center;
  max-width: 100%;
  color: var(--dim);
}
.tv-purpose {
  flex: auto;
  overflow: hidden;
  text-overflow: ellipsis;
}
.tv-stress {
  color: var(--ink);
  font-weight: 600;
}
.tv-key {
  display: flex;
  gap: 0.35em;
  align-items: center;
}
.tv-wound-key {
  padding: 0 0.4em;
  border-radius: 0.25em;
  background: var(--hurt);
  color: var(--on-gold);
  font-weight: 600;
}
</style>
