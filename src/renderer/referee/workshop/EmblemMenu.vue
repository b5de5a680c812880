<script setup lang="ts">
import { computed } from 'vue'
import { UNKNOWN_EMBLEM } from '#game/library/terms'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useLibrary } from '../stores/library'

defineProps<{ emblem: string }>()
const emit = defineEmits<{ pick: [emblem: string] }>()
const library = useLibrary()
const emblems = computed(() => new Set([UNKNOWN_EMBLEM, ...library.creatures.map(({ emblem }) => emblem)]))
</script>

<template>
  <PopMenu label="Emblem" :width="400" align="start">
    <template #trigger>
      <button class="button shape gold" aria-label="Choose an emblem" title="Choose an emblem">
        <CreatureEmblem :name="emblem" />
      </button>
    </template>
    <template #default="{ close }">
      <div class="wrap">
        <button
          v-for="each in emblems"
          :key="each"
          class="button shape"
          :aria-label="each.replaceAll('-', ' ')"
          :aria-pressed="each === emblem"
          @click="(close(), emit('pick', each))"
        >
          <CreatureEmblem :name="each" />
        </button>
      </div>
    </template>
  </PopMenu>
</template>

<style scoped>
.shape {
  padding: 3px;
  font-size: 26px;
}
</style>
