<script setup lang="ts">
import { Play } from '@lucide/vue'
import { isStanding, membersOf } from '#game/combat/fight'
import { dailyDieOf } from '#game/combat/powers'
import type { Group } from '#game/combat/schema'
import { describeUsage } from '#game/dice/usage'
import type { AbilityOf } from '#game/library/stats'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

const { group } = defineProps<{ group: Group }>()
const campaign = useCampaign()
const screen = useScreen()

/** A selected member uses it on the selected characters; with no selection, the first standing, on rolled victims. */
async function use({ name }: AbilityOf<'action'>): Promise<void> {
  const standing = membersOf(campaign.state, group).filter(isStanding)
  const user = standing.find(({ id }) => screen.selection.includes(id)) ?? standing[0]
  const targets = screen.selection.filter((id) => !group.foeIds.includes(id))
  if (user && (await campaign.run('foe.power', { foeId: user.id, name, ...(targets.length && { targets }) })))
    screen.picked = []
}

function usesLeft(power: AbilityOf<'action'>): string {
  const die = dailyDieOf(group, power)
  return die === undefined ? '' : ` · ${describeUsage(die)}`
}
</script>

<template>
  <template v-for="ability in group.creature.abilities" :key="ability.name">
    <button
      v-if="ability.kind === 'action'"
      class="chip gold"
      :title="`${ability.text}\nClick to use it. Select victims first, or they are rolled.`"
      @click="use(ability)"
    >
      <Play /> {{ ability.name }}{{ usesLeft(ability) }}
    </button>
    <button
      v-else-if="ability.kind === 'gaze'"
      class="chip gold"
      :title="ability.text"
      :aria-pressed="!!group.averted"
      @click="campaign.run('group.edit', { id: group.id, averted: !group.averted })"
    >
      {{ group.averted ? 'The party looks away' : 'The party meets its eyes' }}
    </button>
    <span v-else class="chip" :class="{ hurt: ability.kind === 'summary' }" :title="ability.text">{{
      ability.name
    }}</span>
  </template>
</template>
