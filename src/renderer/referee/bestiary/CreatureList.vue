<script setup lang="ts">
import type { CreatureListing } from '#game/library/catalogue'
import { describeHd } from '#game/library/stats'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import VirtualList from '../../ui/VirtualList.vue'

defineProps<{ creatures: CreatureListing[]; current?: CreatureListing }>()
defineEmits<{ pick: [creature: CreatureListing] }>()
</script>

<template>
  <VirtualList v-slot="{ item }" :items="creatures" :row-height="36" :current="current && creatures.indexOf(current)">
    <button class="menu-item creature-line" :aria-current="item === current" @click="$emit('pick', item)">
      <CreatureEmblem :name="item.emblem" class="dim" />
      <span class="name grow clipped">{{ item.name }}</span>
      <span class="dim small">{{ describeHd(item) }} HD</span>
    </button>
  </VirtualList>
</template>

<style>
.creature-line .emblem {
  font-size: 22px;
}
.creature-line .name {
  font-size: 17px;
}
</style>
