<script setup lang="ts">
import { ChevronDown, X } from '@lucide/vue'
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { spawnsHidden } from '#game/combat/roster'
import { MAX_COMBATANTS } from '#game/core/terms'
import type { Band } from '#game/encounters/schema'
import { armourDieOf, describeAttack, sizeOf } from '#game/library/stats'
import CheckField from '../../ui/CheckField.vue'
import CreatureEmblem from '../../ui/CreatureEmblem.vue'
import NumberField from '../../ui/NumberField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import TextField from '../../ui/TextField.vue'
import CreaturePicker from '../bestiary/CreaturePicker.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import BandMembers from './BandMembers.vue'
import CardPart from './CardPart.vue'
import { penaltyFigure } from './penalty'

type PartName = CommandArgs<'encounter.rerollBand'>['part']

const { band } = defineProps<{ band: Band; fromTable: boolean }>()
const campaign = useCampaign()
const creature = computed(() => band.creature.value)
const penalty = computed(() => penaltyFigure(campaign.state, band.hd.value))
const armoured = computed(() => armourDieOf(creature.value, band.hd.value) > 0)
const unseen = computed(() => spawnsHidden(campaign.state, creature.value))

const edit = (changes: Omit<CommandArgs<'encounter.editBand'>, 'id'>) =>
  campaign.run('encounter.editBand', { id: band.id, ...changes })
const bind = (part: PartName) => ({
  part: band[part],
  onReroll: () => campaign.run('encounter.rerollBand', { id: band.id, part }),
  onLock: (locked: boolean) => campaign.run('encounter.lock', { bandId: band.id, part, locked }),
})
</script>

<template>
  <section class="stack" :aria-label="creature.name">
    <div class="parts">
      <CardPart label="Number" v-bind="bind('number')">
        <NumberField
          class="figure quiet"
          :value="band.number.value"
          label="Number"
          :min="1"
          :max="MAX_COMBATANTS"
          @commit="edit({ number: $event })"
        />
      </CardPart>
      <CardPart label="Creature" v-bind="bind('creature')" :fixed="!fromTable">
        <PopMenu label="Change the creature" :width="320" align="start">
          <template #trigger>
            <button class="row" title="Change the creature">
              <CreatureEmblem :name="creature.emblem" class="hurt" />
              <span class="name clipped">{{ creature.name }}</span>
              <ChevronDown class="dim" />
              <span class="dim small clipped">{{ creature.pronunciation }}</span>
            </button>
          </template>
          <template #default="{ close }"
            ><CreaturePicker @pick="edit({ creatureId: $event.id }).then(close)"
          /></template>
        </PopMenu>
      </CardPart>
      <CardPart label="Hit Dice" v-bind="bind('hd')">
        <span class="row">
          <NumberField
            class="figure quiet"
            :value="band.hd.value"
            label="Hit Dice"
            :min="1"
            :max="100"
            @commit="edit({ hd: $event })"
          />
          {{ sizeOf(creature, band.hd.value) }}
        </span>
      </CardPart>
      <div class="penalty">
        <span class="caption">Party rolls at</span>
        <b class="figure" :class="penalty ? 'hurt' : 'well'">{{ penalty || '+0' }}</b>
      </div>
    </div>
    <p>
      <LiveText :text="creature.description" />
      <span class="dim">
        Attacks:
        <LiveText :text="creature.attacks.map((each) => describeAttack(each, band.hd.value)).join(', ')" />.</span
      >
    </p>
    <ul v-if="creature.abilities.length" class="abilities">
      <li v-for="{ name, text } in creature.abilities" :key="name">
        <b>{{ name }}.</b> <span class="dim"><LiveText :text /></span>
      </li>
    </ul>
    <CardPart :label="armoured ? 'HP and armour' : 'HP'" v-bind="bind('members')">
      <BandMembers :band :armoured />
    </CardPart>
    <div class="row">
      <label class="row dim">
        Shown as
        <TextField
          :value="band.alias ?? ''"
          label="Shown as"
          :placeholder="creature.name"
          @commit="edit({ alias: $event })"
        />
      </label>
      <span v-if="unseen" class="chip secret">Starts hidden from the players</span>
      <CheckField v-else :model-value="band.hidden" @update:model-value="edit({ hidden: $event })"
        >Hidden from the players</CheckField
      >
      <button
        class="icon-button end"
        :aria-label="`Remove ${creature.name}`"
        title="Remove this group"
        @click="campaign.run('encounter.removeBand', { id: band.id })"
      >
        <X />
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 6px;
  padding-bottom: 10px;
  border-bottom: 1px solid var(--line);
}
.parts {
  display: grid;
  grid-template-columns: 130px minmax(0, 1fr) 150px auto;
  gap: 8px;
}
@container (max-width: 700px) {
  .parts {
    grid-template-columns: 130px minmax(0, 1fr);
  }
}
.figure,
.name {
  font-size: 26px;
  font-weight: 700;
}
input.figure {
  width: 70px;
  padding: 0 4px;
  text-align: left;
}
.emblem {
  font-size: 36px;
}
.penalty {
  display: grid;
  align-content: start;
  gap: 4px;
  padding: 7px 10px;
}
.abilities {
  font-size: 13px;
}
label input {
  color: var(--ink);
}
</style>
