<script setup lang="ts">
import { Bookmark, Trash2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { describeClock } from '#game/core/time'
import { naturally } from '#game/library/order'
import { useGradual } from '../../ui/gradual'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useTables } from './store'

const campaign = useCampaign()
const tables = useTables()
const kept = computed(() =>
  Object.values(campaign.state.generated)
    .filter(({ keptAt }) => keptAt !== undefined)
    .sort((a, b) => (b.keptAt ?? 0) - (a.keptAt ?? 0) || naturally(a.title, b.title)),
)
const shown = useGradual(() => kept.value, useTemplateRef('list'))
</script>

<template>
  <PopMenu label="Kept results" :width="400">
    <template #trigger>
      <button class="button"><Bookmark /> Kept results ({{ kept.length }})</button>
    </template>
    <template #default="{ close }">
      <p v-if="!kept.length" class="dim">Press Keep on a result, and it waits here for another night.</p>
      <div v-else ref="list" class="stack">
        <div v-for="result in shown" :key="result.id" class="row">
          <button class="menu-item grow" @click="(tables.openKept(result), close())">
            <b class="grow clipped">{{ result.title }}</b>
            <span class="dim small">{{ describeClock(result.keptAt ?? 0) }}</span>
          </button>
          <button
            class="icon-button"
            :aria-label="`Discard ${result.title}`"
            title="Discard"
            @click="campaign.run('generator.discard', { id: result.id })"
          >
            <Trash2 />
          </button>
        </div>
      </div>
    </template>
  </PopMenu>
</template>
