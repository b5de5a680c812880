<script setup lang="ts">
import { capitalised } from '#game/core/text'
import type { Creature } from '#game/library/creature-schema'
import { armourDieOf, describeAttack, sizeOf } from '#game/library/stats'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'

const { creature } = defineProps<{ creature: Creature }>()
const campaign = useCampaign()

function armourAt(hd: number): string {
  const die = armourDieOf(creature, hd, campaign.state.houseRules.monsterArmour)
  return die ? `d${die}` : 'none'
}

const attacksAt = (hd: number): string =>
  creature.attacks
    .map(
      (attack, index) =>
        `${index && attack.alternative ? 'or ' : ''}${describeAttack(attack, hd)}${attack.ranged ? ' (ranged)' : ''}`,
    )
    .join(', ')
</script>

<template>
  <header class="row">
    <CreatureEmblem :name="creature.emblem" class="gold" />
    <div>
      <h2>{{ creature.name }}</h2>
      <p class="dim">
        {{ [capitalised(creature.type), creature.pronunciation, ...creature.aliases].filter(Boolean).join(' · ') }}
      </p>
    </div>
  </header>
  <p><LiveText :text="creature.description" /></p>
  <table>
    <thead>
      <tr>
        <th>HD</th>
        <th>HP</th>
        <th>Armour</th>
        <th>Attacks</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="hd in creature.hd" :key="hd">
        <th scope="row">
          {{ hd }}{{ creature.hdIsMinimum ? '+' : '' }} <span class="dim small">{{ sizeOf(creature, hd) }}</span>
        </th>
        <td><LiveText :text="`${creature.fixedHp ?? `${hd}d${creature.hpDie}`}`" /></td>
        <td><LiveText :text="armourAt(hd)" /></td>
        <td><LiveText :text="attacksAt(hd)" /></td>
      </tr>
    </tbody>
  </table>
  <p v-for="{ name, text } in creature.abilities" :key="name">
    <b>{{ name }}.</b> <span class="dim"><LiveText :text /></span>
  </p>
</template>

<style scoped>
header {
  gap: 14px;
}
.emblem {
  font-size: 4.4em;
}
h2 {
  font-size: 2.2em;
}
</style>
