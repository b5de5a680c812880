<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { shallowRef, watch, watchEffect } from 'vue'
import { plural } from '#game/core/text'
import { describeClock } from '#game/core/time'
import type { Recovery, Unopened } from '#ipc/backup'
import { ask } from '../stores/ask'
import { useNotices } from '../stores/notices'
import BackupList from './BackupList.vue'

const WAYS = {
  around: {
    label: 'Recover all that can be read',
    caution: 'Something may be missing, so look the party over.',
  },
  before: { label: 'Recover up to the damage', caution: 'The campaign is exactly as it was then.' },
}

const { unopened } = defineProps<{ unopened: Unopened }>()
const notices = useNotices()
const recoveries = shallowRef<Recovery[]>()

watch(
  () => unopened.path,
  async () => {
    recoveries.value = undefined
    if (unopened.damaged) recoveries.value = (await ask('rescue.recoveries'))?.reply
  },
  { immediate: true },
)
// The card says it already.
watchEffect(() => notices.current?.text === unopened.reason && notices.clear())
</script>

<template>
  <section class="card stack" aria-label="Recover a campaign">
    <header class="row">
      <TriangleAlert class="hurt" />
      <b class="grow hurt" role="alert">{{ unopened.reason }}</b>
      <button class="icon-button" aria-label="Not now" @click="ask('rescue.dismiss')"><X /></button>
    </header>
    <p class="dim">Whatever you choose here goes into a new file.</p>
    <div v-for="({ way, clock, linesLost, latest }, index) in recoveries" :key="way" class="row">
      <p class="grow">
        To {{ describeClock(clock) }}<template v-if="latest">: “{{ latest }}”</template>
        <span class="dim small">Leaves out {{ plural(linesLost, 'line') }} of the file. {{ WAYS[way].caution }}</span>
      </p>
      <button class="button" :class="{ primary: !index }" @click="ask('rescue.recover', way)">
        {{ WAYS[way].label }}
      </button>
    </div>
    <p v-if="recoveries?.length === 0">Nothing can be recovered from the file itself.</p>
    <h2 class="caption">Backups</h2>
    <BackupList :path="unopened.path" />
  </section>
</template>

<style scoped>
section {
  border-color: var(--hurt);
}
p .small {
  display: block;
}
</style>
