<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { groupOf } from '#game/combat/fight'
import type { Foe } from '#game/combat/schema'
import { readyWeapon } from '#game/items/items'
import { describeAttack } from '#game/library/stats'
import { usesOf } from '#game/magic/abilities'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

const DEEDS = labelOptions({
  hit: 'Hits',
  critical: 'Critically hits',
  roll: 'Attacks, all rolled',
  faces: 'Turns to face',
})
const { foes } = defineProps<{ foes: Foe[] }>()
const campaign = useCampaign()
const screen = useScreen()
const deed = ref<(typeof DEEDS)[number][0]>('hit')
const attack = ref(-1)

const ids = computed(() => foes.map(({ id }) => id))
const first = computed(() => foes[0] as Foe)
const group = computed(() => groupOf(campaign.state, first.value.groupId))
const attacks = computed(() => [
  [-1, 'usual attack'] as const,
  ...group.value.creature.attacks.map(
    (each, index) => [index, describeAttack({ ...each, count: 1 }, group.value.hd)] as const,
  ),
])
const acting = computed(() => campaign.state.characters[campaign.fight?.turn ?? ''])
/** Where the first selected is on the other side from the second, it can strike it. */
const rival = computed(() =>
  foes.length === 2 ? foes.find((foe) => !groupOf(campaign.state, foe.groupId).ally !== !group.value.ally) : undefined,
)

const done = (ran: boolean): void => void (ran && (screen.picked = []))

function against(targetId: string): Promise<boolean> {
  if (deed.value === 'faces') return campaign.run('foes.edit', { ids: ids.value, facing: targetId })
  const chosen = attack.value < 0 ? undefined : attack.value
  return campaign.run('foe.attack', { foeId: first.value.id, targetId, outcome: deed.value, attack: chosen })
}
</script>

<template>
  <div class="wrap">
    <template v-if="foes.length === 1 && first.hp && !group.ally">
      <SelectField v-model="deed" label="What it does" :options="DEEDS" />
      <button
        v-for="{ id, name, hp } in campaign.party"
        :key="id"
        class="button"
        :class="{ gold: first.facing === id }"
        :title="first.facing === id ? 'It is facing this character' : name"
        :disabled="!hp"
        @click="against(id).then(done)"
      >
        <span class="clipped target">{{ name }}</span>
      </button>
      <SelectField v-if="attacks.length > 2" v-model="attack" label="With which attack" :options="attacks" />
    </template>
    <button
      v-if="rival"
      class="button"
      @click="campaign.run('foe.attack', { foeId: first.id, targetId: rival.id }).then(done)"
    >
      The first hits the second
    </button>
    <span class="end" />
    <template v-if="acting && !group.ally">
      <button class="button" @click="campaign.run('character.attack', { id: acting.id, targets: ids }).then(done)">
        <Dices /> Roll {{ acting.name }}’s attack
      </button>
      <button
        v-for="{ name, text } in usesOf(campaign.book, acting).filter(({ atFoe }) => atFoe)"
        :key="name"
        class="button"
        :title="text"
        @click="campaign.run('ability.use', { characterId: acting.id, name, targetId: first.id }).then(done)"
      >
        {{ name }}
      </button>
      <button
        v-if="readyWeapon(acting.items, false)?.material === 'steel'"
        class="button"
        @click="campaign.run('character.breakWeapon', { id: acting.id, foeId: first.id }).then(done)"
      >
        Break its weapon
      </button>
    </template>
    <button class="button" @click="campaign.run('foes.edit', { ids, hidden: !first.hidden }).then(done)">
      {{ first.hidden ? 'Reveal' : 'Hide' }}
    </button>
    <button class="button" @click="campaign.run('foes.edit', { ids, fled: !first.fled }).then(done)">
      {{ first.fled ? 'Return' : 'Flee' }}
    </button>
    <button class="button" @click="campaign.run('foes.remove', { ids })">Remove</button>
  </div>
</template>

<style scoped>
.wrap {
  gap: 4px;
}
.target {
  max-width: 9cqw;
}
</style>
