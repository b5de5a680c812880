<script setup lang="ts">
import { computed } from 'vue'
import type { Combatant } from '#game/combat/fight'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import CastMenu from './CastMenu.vue'

const { bodies } = defineProps<{ bodies: Combatant[] }>()
const campaign = useCampaign()
const screen = useScreen()

/** Whoever has the turn can cast at the selection, and the first selected at the rest of it. */
const casters = computed(() => {
  const acting = campaign.state.characters[campaign.fight?.turn ?? '']
  return [...new Set([acting, bodies[0]])].flatMap((body) => (body?.hp ? body : []))
})
</script>

<template>
  <CastMenu
    v-for="caster in casters"
    :key="caster.id"
    :caster
    :aimed-at="screen.selection.slice(caster === bodies[0] ? 1 : 0)"
    @done="screen.picked = []"
  />
</template>
