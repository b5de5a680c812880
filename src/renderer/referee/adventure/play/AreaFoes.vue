<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { bandsFor, hasFoesAsleep, hasFoesAwake, survivorsIn } from '#game/adventures/occupants'
import { standingIn } from '#game/combat/fight'
import SelectField from '../../../ui/SelectField.vue'
import { useCampaign } from '../../stores/campaign'
import BandLine from './BandLine.vue'
import FoeLine from './FoeLine.vue'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
/** Which of its alternative occupants. */
const choiceId = defineModel<string | undefined>()
const emit = defineEmits<{ fight: [wake: boolean] }>()
const visit = computed(() => visitOf(campaign.state, area))
const survivors = computed(() =>
  survivorsIn(campaign.state, area).map((group) => ({
    group,
    hp: standingIn(campaign.state, group).map(({ hp, maxHp }) => (hp < maxHp ? `${hp} of ${maxHp}` : hp)),
  })),
)
const awake = computed(() => hasFoesAwake(campaign.state, area, choiceId.value))
const asleep = computed(() => hasFoesAsleep(campaign.state, area, choiceId.value))
const bands = computed(() => {
  if (!visit.value.fightId) return bandsFor(area, choiceId.value)
  return asleep.value ? area.foes.filter(({ id }) => visit.value.asleep.includes(id)) : []
})
const choices = computed(() =>
  area.choices.map(
    ({ id, name, terrains }) => [id, terrains.length ? `${name} (${terrains.join(', ')})` : name] as const,
  ),
)
</script>

<template>
  <section aria-label="Foes">
    <header class="wrap">
      <h3 class="caption">Foes</h3>
      <span class="end" />
      <SelectField
        v-if="choiceId && !visit.fightId"
        label="Who lives here"
        :options="choices"
        :model-value="choiceId"
        @update:model-value="choiceId = $event"
      />
      <button v-if="visit.fightId" class="button" @click="campaign.run('area.restock', { id: area.id })">
        Restock
      </button>
      <button v-if="asleep" class="button" @click="emit('fight', true)">Wake and fight</button>
      <button v-if="awake" class="button primary" @click="emit('fight', false)">
        <Swords /> {{ visit.fightId ? 'Back to the fight' : 'Start the fight' }}
      </button>
    </header>
    <FoeLine v-for="{ group, hp } in survivors" :key="group.id" :emblem="group.creature.emblem" :hd="[group.hd]" :hp>
      {{ hp.length }} {{ group.creature.name }} left
    </FoeLine>
    <BandLine v-for="band in bands" :key="band.id" :area :band />
    <p v-if="visit.fightId && !awake && !asleep" class="line dim">Dealt with.</p>
  </section>
</template>
