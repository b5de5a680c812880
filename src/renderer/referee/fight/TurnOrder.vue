<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { anyStanding, groupsOf } from '#game/combat/fight'
import { focusOf } from '#game/combat/numbers'
import { ALLIES, bandsOf, FOES } from '#game/combat/order'
import type { Fight } from '#game/combat/schema'
import SelectField from '../../ui/SelectField.vue'
import { steady } from '../../ui/steady'
import { useCampaign } from '../stores/campaign'
import CharacterRow from './CharacterRow.vue'
import FoeGroup from './FoeGroup.vue'
import RowsHeading from './RowsHeading.vue'

const { fight } = defineProps<{ fight: Fight }>()
const campaign = useCampaign()
const bands = computed(() => bandsOf(campaign.state, fight))
const groups = computed(() => groupsOf(campaign.state, fight))
const allies = computed(() => groups.value.filter(({ ally }) => ally))
const foes = computed(() => groups.value.filter(({ ally }) => !ally))
const focus = computed(() => focusOf(campaign.state, fight))
const focusOptions = steady(() =>
  foes.value
    .filter((group) => anyStanding(campaign.state, group))
    .map(({ id, creature, hd }) => [id, `${creature.name}, ${hd} HD`] as const),
)
const standingOf = (id: string) => (fight.turn === id ? 'now' : fight.acted.includes(id) ? 'acted' : undefined)

const list = useTemplateRef('list')
watch(
  () => fight.turn,
  // In the frame's own layout, so as not to force an extra one.
  () =>
    requestAnimationFrame(() => list.value?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' })),
  { immediate: true },
)
</script>

<template>
  <div ref="list" class="stack scrolls grow order">
    <RowsHeading class="top">
      <label v-if="focus" class="row against">
        {{ fight.turn === FOES ? 'Defend' : 'Attack' }}: roll at most, against
        <SelectField
          :model-value="focus.id"
          label="Roll against"
          :options="focusOptions"
          @update:model-value="campaign.run('fight.focus', { groupId: $event })"
        />
      </label>
    </RowsHeading>
    <h2 v-if="bands.before.length" class="caption side first">Before the foes</h2>
    <CharacterRow
      v-for="character in bands.before"
      :key="character.id"
      :character
      :focus
      :turn="standingOf(character.id)"
    />
    <template v-if="allies.length">
      <h2 class="caption side" :aria-current="fight.turn === ALLIES && 'step'">
        Allies{{ fight.turn === ALLIES ? ' · their turn' : '' }}
      </h2>
      <FoeGroup v-for="group in allies" :key="group.id" :group :acting="fight.turn === ALLIES" />
    </template>
    <h2 class="caption side" :aria-current="fight.turn === FOES && 'step'">
      Foes{{ fight.turn === FOES ? ' · their turn' : '' }}
    </h2>
    <FoeGroup v-for="group in foes" :key="group.id" :group :acting="fight.turn === FOES && !group.dormant" />
    <h2 v-if="bands.after.length" class="caption side">{{ fight.round ? 'After the foes' : 'The party' }}</h2>
    <CharacterRow
      v-for="character in bands.after"
      :key="character.id"
      :character
      :focus
      :turn="standingOf(character.id)"
    />
  </div>
</template>

<style scoped>
.order {
  gap: 5px;
  scroll-padding-top: 28px;
  contain: strict;
  /* Following the turn then scrolls without repainting. */
  background: var(--background);
  will-change: scroll-position;
}
.top {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--background);
}
.side {
  padding-left: 13px;
}
/* Beside the numbers' heading where there is room, though it alone scrolls away. */
@container (min-width: 701px) {
  .first {
    z-index: 2;
    align-self: start;
    margin: -26px 0 3px;
  }
}
.side[aria-current='step'] {
  /* Brings the first of them into view with it. */
  scroll-margin-bottom: 120px;
  color: var(--gold);
}
.against {
  gap: 2px;
  min-width: 0;
  white-space: nowrap;
}
select {
  max-width: 170px;
  min-height: 24px;
  padding: 0 2px;
  border: 0;
  outline-offset: -2px;
  color: var(--ink);
}
</style>
