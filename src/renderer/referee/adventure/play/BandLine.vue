<script setup lang="ts">
import { computed } from 'vue'
import type { Area, AreaBand } from '#game/adventures/area-schema'
import { UNKNOWN_EMBLEM } from '#game/library/terms'
import LiveText from '../../shell/LiveText.vue'
import { useBandCreature } from '../band-creature'
import FoeLine from './FoeLine.vue'

const props = defineProps<{ area: Area; band: AreaBand }>()

const { special, creature } = useBandCreature(props)
const hd = computed(() => (props.band.hd ? [props.band.hd] : (creature.value?.hd ?? [1])))
</script>

<template>
  <FoeLine :emblem="creature?.emblem ?? UNKNOWN_EMBLEM" :hd :hp="band.hp" :dormant-until="band.wakesWhen">
    {{ band.count }} <LiveText :text="creature?.name ?? 'Missing creature'" /> {{ band.label }}
    <template #chips>
      <span v-for="{ name, text } in special?.abilities" :key="name" class="chip" :title="text">{{ name }}</span>
    </template>
  </FoeLine>
</template>
