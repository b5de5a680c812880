<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { capitalised } from '#game/core/text'
import { SHELF_NOUNS, SHELVES } from '#game/workshop/shelves'
import PopMenu from '../../ui/PopMenu.vue'
import { useWorkshop } from './store'

const workshop = useWorkshop()
</script>

<template>
  <PopMenu label="New" :width="170">
    <template #trigger>
      <button class="button"><Plus /> New</button>
    </template>
    <template #default="{ close }">
      <button v-for="shelf in SHELVES" :key="shelf" class="menu-item" @click="(close(), workshop.create(shelf))">
        {{ capitalised(SHELF_NOUNS[shelf]) }}
      </button>
    </template>
  </PopMenu>
</template>
