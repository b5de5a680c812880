<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { describeClock } from '#game/core/time'
import { currentEncounter, titleOf } from '#game/encounters/card'
import { useGradual } from '../../ui/gradual'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const saved = useGradual(
  () =>
    Object.values(campaign.state.encounters)
      .filter((each) => each.savedAt !== undefined && each !== currentEncounter(campaign.state))
      .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0)),
  useTemplateRef('list'),
)
</script>

<template>
  <section v-if="saved.length" ref="list" aria-labelledby="saved">
    <h2 id="saved" class="caption">Saved for later</h2>
    <div v-for="each in saved" :key="each.id" class="row">
      <button class="menu-item grow" @click="campaign.run('encounter.open', { id: each.id })">
        <b>{{ titleOf(each) }}</b>
        <span class="dim grow clipped">{{ each.note }}</span>
        <span class="dim small">{{ describeClock(each.savedAt ?? 0) }}</span>
      </button>
      <button
        class="icon-button"
        :aria-label="`Discard ${titleOf(each)}`"
        @click="campaign.run('encounter.discard', { id: each.id })"
      >
        <Trash2 />
      </button>
    </div>
  </section>
</template>
