<script setup lang="ts">
import { Monitor } from '@lucide/vue'
import type { Scene } from '#game/core/scene'
import { useSession } from '../stores/session'

defineProps<{ scene: Scene }>()
const session = useSession()
</script>

<template>
  <button
    type="button"
    class="button"
    :aria-pressed="session.isShowing(scene)"
    @click="session.isShowing(scene) ? session.returnToPlay() : session.show(scene)"
  >
    <Monitor /> Show the players
  </button>
</template>
