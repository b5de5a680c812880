<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Box } from '#game/core/scene'
import CheckField from '../../../ui/CheckField.vue'
import { ask } from '../../stores/ask'
import { useSession } from '../../stores/session'

const { id, box } = defineProps<{ id: string; box: Box }>()
const session = useSession()
const shown = computed(() => {
  const { scene } = session.stage
  return scene.kind === 'map' && scene.id === id ? scene : undefined
})
const frameAs = (frame: Box | undefined) => ask('stage.set', { scene: { kind: 'map', id, frame } })

watch(
  () => box,
  () => shown.value?.frame && frameAs(box),
)
</script>

<template>
  <CheckField v-if="shown" :model-value="!!shown.frame" @update:model-value="frameAs($event ? box : undefined)">
    The players follow my pan and zoom
  </CheckField>
</template>
