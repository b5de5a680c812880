<script setup lang="ts">
import { EyeOff, Flame } from '@lucide/vue'
import { computed } from 'vue'
import { risingIn } from '#game/combat/aftermath'
import { enemyGroups, isStanding, membersOf } from '#game/combat/fight'
import { canBreak, moralePoint, tally } from '#game/combat/nerve'
import type { Group } from '#game/combat/schema'
import { RANGE_NAMES } from '#game/core/terms'
import { describeSize } from '#game/encounters/card'
import { abilityOf, describeAttack } from '#game/library/stats'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { describePenalty } from '../encounter/penalty'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import AbilityChips from './AbilityChips.vue'
import FoeChips from './FoeChips.vue'
import GroupMenu from './GroupMenu.vue'

const RANGE_OPTIONS = labelOptions(RANGE_NAMES)
const { group } = defineProps<{ group: Group; acting: boolean }>()
const campaign = useCampaign()

// Read apart from the rest of the state, so that the chips redraw only when a foe has changed.
const foes = computed(() => campaign.state.foes)
const members = computed(() => membersOf({ foes: foes.value }, group))
const hidden = computed(() => members.value.every((foe) => foe.hidden))
const rising = computed(() => risingIn(campaign.state, group).length)
const summary = computed(() => {
  const { creature, hd, ally } = group
  const attacks = creature.attacks.filter(({ alternative }) => !alternative).map((each) => describeAttack(each, hd))
  const standing = `${members.value.filter(isStanding).length} of ${members.value.length} standing`
  return [standing, describeSize(creature, hd), attacks.join(', '), !ally && describePenalty(campaign.state, hd)]
    .filter(Boolean)
    .join(' · ')
})
const morale = computed(() => {
  const { state, fight } = campaign
  if (!fight || group.ally || group.dormant || fight.spent.includes('morale') || !canBreak(state, group)) return 0
  const foesInAll = tally(state, enemyGroups(state, fight))
  return foesInAll.total > 1 ? moralePoint(foesInAll) : 0
})
</script>

<template>
  <section
    class="card foe-group"
    :class="{ acting, unseen: hidden || group.dormant }"
    :aria-label="group.creature.name"
  >
    <header class="row">
      <CreatureEmblem :name="group.creature.emblem" :class="hidden ? 'secret' : group.ally ? 'well' : 'hurt'" />
      <div class="grow">
        <h3>
          <span class="name"><LiveText :text="group.creature.name" /></span>
          <span class="dim"><LiveText :text="summary" /></span>
        </h3>
        <div class="wrap">
          <AbilityChips :group />
          <span v-if="morale" class="chip">Morale at {{ morale }} down</span>
          <span v-if="group.leader" class="chip gold">Has a leader</span>
          <span v-if="group.steel" class="chip gold">Steel weapons</span>
          <span v-if="group.alias" class="chip secret">Shown as “{{ group.alias }}”</span>
          <span v-if="hidden || group.dormant" class="chip secret">
            <EyeOff v-if="hidden" /> {{ [hidden && 'Hidden', group.dormant && 'Dormant'].filter(Boolean).join(' · ') }}
          </span>
        </div>
      </div>
      <button
        v-if="rising"
        class="button"
        title="Keeps the fallen from rising"
        @click="campaign.run('group.layToRest', { id: group.id })"
      >
        <Flame /> {{ abilityOf(group.creature, 'regeneration')?.stoppedBy }}
      </button>
      <button v-if="group.dormant" class="button" @click="campaign.run('group.edit', { id: group.id, dormant: false })">
        Wake
      </button>
      <button
        v-else-if="hidden"
        class="button"
        @click="campaign.run('foes.edit', { ids: group.foeIds, hidden: false })"
      >
        Reveal
      </button>
      <SelectField
        :model-value="group.range"
        :label="`Range of ${group.creature.name}`"
        :options="RANGE_OPTIONS"
        @update:model-value="campaign.run('group.edit', { id: group.id, range: $event })"
      />
      <GroupMenu :group :hidden />
    </header>
    <FoeChips :foes="members" />
  </section>
</template>

<style scoped>
.foe-group {
  padding: 8px 10px 10px 12px;
  contain: content;
}
.unseen {
  border-style: dashed;
}
.acting {
  border-color: var(--gold);
}
.emblem {
  font-size: 34px;
}
h3 {
  font-size: 13px;
  font-weight: 400;
}
.name {
  margin-right: 6px;
}
.name :deep(.link) {
  text-decoration: none;
}
.wrap {
  gap: 4px;
}
select {
  flex: none;
  font-size: 13px;
}
</style>
