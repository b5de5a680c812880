<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { suppliesOf } from '#game/characters/supplies'
import { carcassesIn, risingIn } from '#game/combat/aftermath'
import { enemiesStanding, fallenParty, groupsOf } from '#game/combat/fight'
import type { Fight } from '#game/combat/schema'
import { nextAfter, timeOfDay, TURN } from '#game/core/time'
import { abilityOf } from '#game/library/stats'
import CheckField from '../../ui/CheckField.vue'
import { useCampaign } from '../stores/campaign'
import { useMainAction, useScreen } from '../stores/screen'

const { fight } = defineProps<{ fight: Fight }>()
const campaign = useCampaign()
const screen = useScreen()
const groups = computed(() => groupsOf(campaign.state, fight))
const retreat = ref(enemiesStanding(campaign.state, fight).length > 0)
const finishTurn = ref(false)
const fallen = computed(() => fallenParty(campaign.state))
const ticked = reactive({
  // The fallen of a party with nobody left standing are not recovered.
  recovered: fallen.value.length < campaign.party.length ? fallen.value.map(({ id }) => id) : [],
  shooters: [...fight.shooters],
  layToRest: [] as string[],
  harvest: retreat.value ? [] : groups.value.map(({ id }) => id),
})

const lines = computed(() => {
  const { state, party } = campaign
  const line = (list: keyof typeof ticked, id: string, text: string) => ({ list, id, text })
  return [
    ...fallen.value.map(({ id, name }) => line('recovered', id, `${name} is recovered (if not, dead)`)),
    ...suppliesOf(party, 'ammunition').map(({ character: { id, name } }) =>
      line('shooters', id, `${name} rolls for ammunition`),
    ),
    ...groups.value.flatMap((group) => {
      const { id, creature } = group
      const [rising, carcasses] = [risingIn(state, group).length, carcassesIn(state, group).length]
      const remedy = abilityOf(creature, 'regeneration')?.stoppedBy
      return [
        rising ? line('layToRest', id, `${remedy}: ${rising} ${creature.name}, who will otherwise rise`) : [],
        carcasses
          ? line(
              'harvest',
              id,
              `Take the ${abilityOf(creature, 'carcass')?.part.toLowerCase()} of ${carcasses} ${creature.name}`,
            )
          : [],
      ].flat()
    }),
  ]
})

function end(): Promise<boolean> {
  const { recovered, ...lists } = ticked
  const leftBehind = fallen.value.map(({ id }) => id).filter((id) => !recovered.includes(id))
  return campaign.run('fight.end', { ...lists, leftBehind, retreat: retreat.value, finishTurn: finishTurn.value })
}
useMainAction(() => ({ label: 'end the fight', run: end }))
</script>

<template>
  <form class="card stack" aria-label="End of the fight" @submit.prevent="end">
    <div class="list">
      <CheckField v-model="retreat">A retreat: keep the survivors, wounds and all, for later</CheckField>
      <label v-for="{ list, id, text } in lines" :key="list + id" class="row">
        <input v-model="ticked[list]" type="checkbox" :value="id" /> {{ text }}
      </label>
      <CheckField v-model="finishTurn"
        >Catch breath until {{ timeOfDay(nextAfter(campaign.state.clock, TURN)) }}</CheckField
      >
    </div>
    <div class="row">
      <button class="button primary">End the fight <kbd aria-hidden="true">Enter</kbd></button>
      <button type="button" class="button" @click="screen.endingFight = false">Fight on</button>
    </div>
  </form>
</template>

<style scoped>
form {
  border-color: var(--gold);
}
.list {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
  gap: 6px 16px;
}
</style>
