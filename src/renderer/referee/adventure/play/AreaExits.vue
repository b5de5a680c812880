<script setup lang="ts">
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { waysOutOf } from '#game/adventures/areas'
import { useCampaign } from '../../stores/campaign'
import { useAdventures } from '../store'
import HiddenChip from './HiddenChip.vue'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const adventures = useAdventures()
const ways = computed(() => waysOutOf(campaign.state, area))
</script>

<template>
  <section v-if="ways.length" aria-label="Exits">
    <h3 class="caption">Exits</h3>
    <div v-for="{ exit, from, beyond } in ways" :key="from.id + exit.id" class="line">
      <p class="grow">
        {{ exit.name }}, to
        <button class="link" @click="adventures.openArea(beyond.id)">{{ beyond.key }} {{ beyond.name }}</button>
        <HiddenChip v-if="from.id === area.id" :area :entry="exit" />
      </p>
      <button
        class="button"
        :aria-label="`Go to area ${beyond.key}`"
        @click="campaign.run('area.enter', { id: beyond.id })"
      >
        Go
      </button>
    </div>
  </section>
</template>
