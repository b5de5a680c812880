<script setup lang="ts">
import { Sparkles, Swords } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Creature } from '#game/library/creature-schema'
import { armourDieOf, damageByHd } from '#game/library/stats'
import type { ReadyMade } from '#game/workshop/ready-made'
import type { FormSchema } from '#ipc/workshop'
import { numbersIn } from '../../ui/options'
import TextField from '../../ui/TextField.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import FormObject from './form/FormObject.vue'
import PickMenu from './PickMenu.vue'

const { creature } = defineProps<{ creature: Creature; schema: FormSchema }>()
const emit = defineEmits<{ change: [changes: object] }>()
const campaign = useCampaign()

const readyMade = shallowRef<(ReadyMade & { detail: string; aliases: string[] })[]>([])
void ask('workshop.readyMade').then((answer) => {
  readyMade.value = (answer?.reply ?? []).map((each) => ({
    ...each,
    detail: `${each.from}: ${each.text}`,
    aliases: [each.from, each.text, ...each.keywords],
  }))
})

const byHd = computed(() => {
  const [hd] = creature.hd
  const armour = armourDieOf(creature, hd, campaign.state.houseRules.monsterArmour)
  return `At ${hd} HD: ${damageByHd(hd)} damage unless an attack says otherwise, and ${armour ? `d${armour}` : 'no'} armour.`
})

function setHd(text: string): void {
  const hd = numbersIn(text)
  if (hd.length === 1 || hd.length === 3) emit('change', { hd })
  else useNotices().warn('Hit Dice are one number, or three for small, medium and large, as 2/4/6.')
}

function borrow({ attack, ability }: ReadyMade): void {
  // A first special attack takes the place of the plain one that a new creature starts with.
  const kept = creature.attacks.filter((each) => !attack || each.name !== 'Attack' || Object.keys(each).length > 1)
  emit('change', { attacks: kept.concat(attack ?? []), abilities: creature.abilities.concat(ability ?? []) })
}
</script>

<template>
  <div class="wrap top">
    <label class="field">
      <span>Hit Dice</span>
      <TextField
        class="hd"
        label="Hit Dice"
        title="One number, or three sizes as 2/4/6"
        required
        :value="creature.hd.join('/')"
        @commit="setHd"
      />
    </label>
    <p class="dim small grow">{{ byHd }}</p>
    <PickMenu label="Find an ability: poison, regeneration, a creature" :items="() => readyMade" @pick="borrow">
      <button class="button"><Sparkles /> Borrow an ability</button>
    </PickMenu>
    <button class="button" @click="campaign.run('fight.add', { creature: creature.id, count: 1 })">
      <Swords /> Add to a fight
    </button>
  </div>
  <FormObject
    :schema
    :value="creature"
    :first="['type', 'number', 'hpDie', 'description', 'attacks', 'abilities', 'habitats', 'notes']"
    :omit="['id', 'name', 'emblem', 'hd', 'archived']"
    @update="emit('change', $event)"
  />
</template>

<style scoped>
.top {
  gap: 8px;
  align-items: end;
}
.hd {
  width: 80px;
}
</style>
