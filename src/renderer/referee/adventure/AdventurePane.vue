<script setup lang="ts">
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { useDropTarget } from '../shell/file-drop'
import { listen } from '../shell/listen'
import AdventureMenu from './AdventureMenu.vue'
import AdventureStarts from './AdventureStarts.vue'
import AreasTab from './AreasTab.vue'
import { takeFiles } from './files'
import HandoutsTab from './HandoutsTab.vue'
import MapsTab from './MapsTab.vue'
import { useAdventures } from './store'

const TABS = { areas: 'Areas', maps: 'Maps', handouts: 'Handouts' }

const adventures = useAdventures()
useDropTarget(takeFiles)
listen('paste', ({ clipboardData }) => adventures.tab !== 'areas' && void takeFiles([...(clipboardData?.files ?? [])]))
</script>

<template>
  <section class="pane" aria-label="Adventure">
    <header>
      <h1 class="clipped grow" :title="adventures.adventure?.name">{{ adventures.adventure?.name ?? 'Adventure' }}</h1>
      <ChoiceButtons v-model="adventures.tab" :labels="TABS" />
      <AdventureMenu v-if="adventures.adventure" :adventure="adventures.adventure" />
    </header>
    <MapsTab v-if="adventures.tab === 'maps'" />
    <HandoutsTab v-else-if="adventures.tab === 'handouts'" />
    <AreasTab v-else-if="adventures.adventure" :adventure="adventures.adventure" />
    <div v-else class="empty">
      <p class="dim">
        An adventure is a set of keyed areas, with their secrets, traps, foes and loot. Each remembers what the party
        did there. Start with the one from the rulebook, or with your own.
      </p>
      <AdventureStarts look="button" />
    </div>
  </section>
</template>
