<script setup lang="ts">
import { Eye, EyeOff, Lock, LockOpen, Pencil, RefreshCw, TrainFront } from '@lucide/vue'
import { computed } from 'vue'
import { describeFaces } from '#game/dice/dice'
import type { Generated, GeneratedPart } from '#game/generators/schema'
import PopMenu from '../../ui/PopMenu.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import PartForm from './PartForm.vue'
import { useTables } from './store'

const { result, part } = defineProps<{ result: Generated; part: GeneratedPart }>()
const campaign = useCampaign()
const tables = useTables()
const ids = computed(() => ({ id: result.id, partId: part.id }))
const alone = computed(() => result.parts.length === 1)
const isDestination = computed(() => result.sourceId === 'travel-disk')
const faces = computed(() => describeFaces(part.dice) || (part.total === undefined ? '' : `total ${part.total}`))
</script>

<template>
  <div class="row part" :class="{ alone, destination: isDestination }" role="group" :aria-label="part.label">
    <span v-if="!alone" class="dim label">
      {{ part.label }} <span v-if="part.key === 'visited'" class="chip well">Visited</span>
    </span>
    <p class="grow" :class="{ name: alone }"><LiveText :text="part.text" /></p>
    <button
      v-if="isDestination"
      class="button"
      :aria-label="`Ride to ${part.label}`"
      title="The trip takes d12+d12 hours (house rule)"
      @click="tables.ride(result.id, part.id)"
    >
      <TrainFront /> Ride
    </button>
    <span v-else class="dim small clipped faces" :title="faces">{{ faces }}</span>
    <span class="tools">
      <PopMenu :label="`Change ${part.label}`" :width="380">
        <template #trigger>
          <button class="icon-button" :aria-label="`Type or choose ${part.label}`" title="Type or choose">
            <Pencil />
          </button>
        </template>
        <template #default="{ close }"><PartForm :ids :part @done="close" /></template>
      </PopMenu>
      <button
        class="icon-button"
        :aria-label="`Reroll ${part.label}`"
        title="Reroll"
        @click="campaign.run('generator.change', ids)"
      >
        <RefreshCw />
      </button>
      <button
        v-if="!alone && !isDestination"
        class="icon-button"
        :aria-label="`Lock ${part.label}`"
        title="Keep this when rolling again"
        :aria-pressed="!!part.locked"
        @click="campaign.run('generator.mark', { ...ids, locked: !part.locked })"
      >
        <component :is="part.locked ? Lock : LockOpen" />
      </button>
      <button
        v-if="!alone"
        class="icon-button"
        :aria-label="`Hide ${part.label} from the players`"
        :title="part.secret ? 'Hidden from the players' : 'Seen when you show the players'"
        :aria-pressed="!!part.secret"
        @click="campaign.run('generator.mark', { ...ids, secret: !part.secret })"
      >
        <component :is="part.secret ? EyeOff : Eye" :class="{ secret: part.secret }" />
      </button>
    </span>
  </div>
</template>

<style scoped>
.part {
  min-height: 32px;
  padding: 2px 0;
}
.part:not(.alone) {
  border-top: 1px solid var(--line);
}
.label {
  flex: none;
  width: 140px;
  font-size: 13px;
}
.destination .label {
  width: 64px;
}
.faces {
  max-width: 120px;
}
.tools {
  display: flex;
}
@container (max-width: 800px) {
  .label {
    width: 72px;
  }
  .faces {
    display: none;
  }
}
@container (max-width: 700px) {
  .destination {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .destination .label {
    flex: 1;
  }
  .destination p {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
