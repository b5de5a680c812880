<script setup lang="ts">
import { Monitor } from '@lucide/vue'
import type { Scene } from '#game/core/scene'
import { useSession } from '../stores/session'
import { isShowing } from './showing'

defineProps<{ scene: Scene }>()
const session = useSession()
</script>

<template>
  <button
    class="button"
    :aria-pressed="isShowing(scene)"
    @click="session.show(isShowing(scene) ? { kind: 'exploration' } : scene)"
  >
    <Monitor /> Show the players
  </button>
</template>
