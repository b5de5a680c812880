<script setup lang="ts">
import type { CreatureListing } from '#game/library/catalogue'
import { describeHd } from '#game/library/stats'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import { useSettled } from '../../ui/settled'
import VirtualList from '../../ui/VirtualList.vue'

const { creatures } = defineProps<{ creatures: CreatureListing[]; current?: CreatureListing }>()
defineEmits<{ pick: [creature: CreatureListing] }>()

// Drawing a screenful of new emblems takes longer than a frame, so while someone types the names come first.
const settled = useSettled(() => creatures)
const idOf = (creature?: CreatureListing): string | undefined => creature?.id
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    :items="creatures"
    :row-height="36"
    :key-of="idOf"
    :current="current && creatures.indexOf(current)"
  >
    <button class="menu-item creature-line" :aria-current="item === current" @click="$emit('pick', item)">
      <CreatureEmblem v-if="settled" :name="item.emblem" class="dim" />
      <span class="name grow clipped">{{ item.name }}</span>
      <span class="dim small">{{ describeHd(item) }} HD</span>
    </button>
  </VirtualList>
</template>

<style>
.creature-line .emblem {
  position: absolute;
  left: 10px;
  font-size: 22px;
}
.creature-line .name {
  margin-left: 30px;
  font-size: 17px;
  text-rendering: optimizeSpeed;
}
</style>
