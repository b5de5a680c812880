<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { groupOfFoe } from '#game/combat/fight'
import type { Foe } from '#game/combat/schema'
import { readyWeapon } from '#game/items/items'
import { usesOf } from '#game/magic/abilities'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import FoeAttack from './FoeAttack.vue'

const { foes } = defineProps<{ foes: Foe[] }>()
const campaign = useCampaign()
const screen = useScreen()

const ids = computed(() => foes.map(({ id }) => id))
const first = computed(() => foes[0] as Foe)
const group = computed(() => groupOfFoe(campaign.state, first.value))
const acting = computed(() => campaign.state.characters[campaign.fight?.turn ?? ''])
/** Where the first selected is on the other side from the second, it can strike it. */
const rival = computed(() =>
  foes.length === 2 ? foes.find((foe) => !groupOfFoe(campaign.state, foe).ally !== !group.value.ally) : undefined,
)

const done = (ran: boolean): void => void (ran && (screen.picked = []))
</script>

<template>
  <FoeAttack v-if="foes.length === 1 && first.hp && !group.ally" :key="first.id" :foe="first" :group @done="done" />
  <div class="wrap">
    <button
      v-if="rival"
      class="button"
      @click="campaign.run('foe.attack', { foeId: first.id, targetId: rival.id }).then(done)"
    >
      The first hits the second
    </button>
    <span v-else-if="group.ally && foes.length === 1" class="dim small">To have it strike, select a foe too.</span>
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
    <button class="button end" @click="campaign.run('foes.edit', { ids, hidden: !first.hidden }).then(done)">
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
</style>
