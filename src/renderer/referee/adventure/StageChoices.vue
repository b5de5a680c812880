<script setup lang="ts">
import { computed } from 'vue'
import { inOrder } from '#game/adventures/areas'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { useAdventures } from './store'

const campaign = useCampaign()
const session = useSession()
const adventures = useAdventures()
const sorted = (entries: { id: string; name: string }[]) => inOrder(entries, ({ name }) => name)
const groups = computed(() => {
  const { maps, handouts } = campaign.state
  const titled = adventures.atHand(handouts).map(({ id, title }) => ({ id, name: title }))
  return [
    { kind: 'map', heading: 'Maps', entries: sorted(adventures.atHand(maps)) },
    { kind: 'handout', heading: 'Handouts', entries: sorted(titled) },
  ] as const
})
</script>

<template>
  <div>
    <template v-for="{ kind, heading, entries } in groups" :key="kind">
      <h3 v-if="entries.length" class="caption">{{ heading }}</h3>
      <button
        v-for="{ id, name } in entries"
        :key="id"
        class="menu-item"
        :aria-current="session.isShowing({ kind, id })"
        @click="session.show({ kind, id })"
      >
        {{ name }}
      </button>
    </template>
  </div>
</template>
