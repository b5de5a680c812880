<script setup lang="ts">
import { computed } from 'vue'
import { foesOf, isFoe, nameOf, type Combatant } from '#game/combat/fight'
import type { Mode } from '#game/library/magic/schema'
import { isWithParty } from '#game/magic/targets'
import { useCampaign } from '../stores/campaign'

const { caster, mode } = defineProps<{ caster: Combatant; mode: Mode }>()
const picked = defineModel<string[]>({ required: true })
const campaign = useCampaign()

/** The side that it is meant for comes first. */
const bodies = computed(() => {
  const { state, fight, party } = campaign
  const dead = mode.targets === 'fallen' ? Object.values(state.characters).filter((each) => each.dead) : []
  const foes = (fight ? foesOf(state, fight) : []).filter(({ hp, fled }) => !fled && (hp || mode.targets !== 'foes'))
  const meant = (body: Combatant): number =>
    Number((isWithParty(state, body) === isWithParty(state, caster)) !== (mode.targets === 'foes'))
  return [...dead, ...party, ...foes].sort((a, b) => meant(b) - meant(a))
})

function toggle(id: string): void {
  const others = picked.value.filter((each) => each !== id)
  picked.value = picked.value.includes(id) ? others : mode.count === '1' ? [id] : [...others, id]
}
</script>

<template>
  <div class="wrap scrolls" role="group" aria-label="Targets">
    <button
      v-for="body in bodies"
      :key="body.id"
      type="button"
      class="button"
      :class="{ dim: isFoe(body) && body.hidden }"
      :aria-pressed="picked.includes(body.id)"
      @click="toggle(body.id)"
    >
      {{ nameOf(campaign.state, body) }}
    </button>
  </div>
</template>

<style scoped>
div {
  flex: none;
  gap: 4px;
  max-height: 130px;
}
</style>
