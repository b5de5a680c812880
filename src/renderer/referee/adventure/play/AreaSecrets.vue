<script setup lang="ts">
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import LiveText from '../../shell/LiveText.vue'
import { useCampaign } from '../../stores/campaign'
import { useByHand } from './by-hand'
import HiddenChip from './HiddenChip.vue'
import MarkBox from './MarkBox.vue'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const byHand = useByHand()
const marks = computed(() => visitOf(campaign.state, area).marks)

const search = (id: string) => byHand.run('area.search', { areaId: area.id, id })
</script>

<template>
  <section aria-label="Secrets">
    <h3 class="caption">Secrets</h3>
    <div v-for="secret in area.secrets" :key="secret.id" class="line" role="group" :aria-label="secret.name">
      <p class="grow">
        <b :class="{ secret: !marks[secret.id] }">{{ secret.name }}.</b> <LiveText :text="secret.text" />
        <HiddenChip :area :entry="secret" />
      </p>
      <button v-if="!marks[secret.id]" class="button" @click="search(secret.id)">Search for it</button>
      <MarkBox :id="secret.id" :area mark="found" />
    </div>
  </section>
</template>
