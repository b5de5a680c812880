<script setup lang="ts">
import { onScopeDispose, watch } from 'vue'
import type { GameMap } from '#game/adventures/schema'
import { ask } from '../stores/ask'
import { useNotices } from '../stores/notices'
import type { MaskOrder, MaskResult } from './mask-worker'
import { fetchPicture } from './pictures'

/** Draws nothing. While a map is on show, it keeps the players' copy in step with the fog, undo included. */
const { map } = defineProps<{ map: GameMap }>()
const notices = useNotices()
const worker = new Worker(new URL('./mask-worker.ts', import.meta.url), { type: 'module' })
const file = fetchPicture(map.picture)
let masking: GameMap['shapes'] | undefined

async function mask(): Promise<void> {
  if (masking) return
  masking = map.shapes
  worker.postMessage({ map, file: await file } satisfies MaskOrder)
}

worker.onmessage = ({ data }: MessageEvent<MaskResult>) => {
  const outdated = masking !== map.shapes
  masking = undefined
  if (outdated) void mask()
  else if ('problem' in data) notices.warn(data.problem)
  else void ask('map.project', { id: map.id, copy: data.copy })
}

watch(
  () => map.shapes,
  () => mask().catch(notices.warn),
  { immediate: true },
)
onScopeDispose(() => worker.terminate())
</script>

<template><slot /></template>
