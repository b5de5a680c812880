<script setup lang="ts">
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { armourDieFor } from '#game/characters/equipment'
import { classOf, featureOf, featuresOf, hitDieOf, scoreOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import ConditionChips from '../fight/ConditionChips.vue'
import { useCampaign } from '../stores/campaign'
import InventoryTable from './InventoryTable.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const armourDie = computed(() => armourDieFor(campaign.book, character))
const edit = (changes: Omit<CommandArgs<'character.edit'>, 'id'>) =>
  campaign.run('character.edit', { id: character.id, ...changes })
const set = (changes: Omit<CommandArgs<'body.set'>, 'id'>) => campaign.run('body.set', { id: character.id, ...changes })
</script>

<template>
  <article class="card stack scrolls" :aria-label="`${character.name}’s sheet`">
    <div class="wrap bottom">
      <TextField
        class="name grow quiet"
        :value="character.name"
        label="Name"
        required
        @commit="edit({ name: $event })"
      />
      <label class="field"
        ><span>Species</span
        ><SelectField
          :model-value="character.species"
          label="Species"
          :options="entryOptions(Object.values(campaign.book.species))"
          @update:model-value="edit({ species: $event })"
      /></label>
      <label class="field"
        ><span>Class</span
        ><SelectField
          :model-value="character.class"
          label="Class"
          :options="entryOptions(Object.values(campaign.book.classes))"
          @update:model-value="edit({ class: $event })"
      /></label>
      <label class="field"
        ><span>Level</span
        ><NumberField :value="character.level" label="Level" :min="1" :max="99" @commit="edit({ level: $event })"
      /></label>
      <label class="field"
        ><span>Seat</span
        ><NumberField :value="character.seat" label="Seat" :min="1" :max="99" @commit="edit({ seat: $event })"
      /></label>
    </div>
    <div class="wrap top">
      <div v-for="attribute in ATTRIBUTES" :key="attribute" class="field">
        <span>{{ attribute }}</span>
        <NumberField
          class="figure"
          :value="character.scores[attribute]"
          :label="attribute"
          :max="30"
          @commit="edit({ scores: { [attribute]: $event } })"
        />
        <span v-if="scoreOf(character, attribute) !== character.scores[attribute]" class="hurt small"
          >now {{ scoreOf(character, attribute) }}</span
        >
        <NumberField
          v-if="character.drained[attribute]"
          class="hurt"
          :value="character.drained[attribute] ?? 0"
          :label="`${attribute} drained`"
          title="Drained"
          @commit="edit({ drained: { [attribute]: $event } })"
        />
      </div>
      <label class="field end"
        ><span>HP</span><NumberField class="figure" :value="character.hp" label="HP" @commit="set({ hp: $event })"
      /></label>
      <label class="field" :title="`Hit Die d${hitDieOf(campaign.book, character)}`"
        ><span>Maximum</span
        ><NumberField
          class="figure"
          :value="character.maxHp"
          label="Maximum HP"
          :min="1"
          @commit="set({ maxHp: $event })"
      /></label>
      <label class="field" title="Rolled at the first fight after a rest">
        <span>Armour{{ armourDie ? ` d${armourDie}` : '' }}</span>
        <NumberField
          class="figure armour"
          :value="character.armour"
          label="Armour left"
          @commit="set({ armour: $event })"
        />
      </label>
    </div>
    <div class="wrap">
      <ConditionChips :body="character" />
      <span
        v-for="name in new Set(featuresOf(campaign.book, character).map((each) => each.name))"
        :key="name"
        class="chip"
        >{{ name }}</span
      >
    </div>
    <div class="wrap switches">
      <CheckField
        v-if="featureOf(campaign.book, character, 'luck')"
        :model-value="character.luckSpent"
        @update:model-value="edit({ luckSpent: $event })"
        >Luck spent</CheckField
      >
      <CheckField :model-value="character.healedToday" @update:model-value="edit({ healedToday: $event })"
        >Hit Die taken today</CheckField
      >
      <CheckField
        v-if="classOf(campaign.book, character).warGod"
        :model-value="character.warGod"
        @update:model-value="edit({ warGod: $event })"
        >Follows a war god</CheckField
      >
      <CheckField :model-value="character.dead" @update:model-value="edit({ dead: $event })">Dead</CheckField>
    </div>
    <InventoryTable :character />
    <TextField
      :value="character.notes"
      label="Notes"
      :lines="3"
      placeholder="Notes, for your eyes only"
      @commit="edit({ notes: $event })"
    />
    <button class="button end" @click="campaign.run('character.remove', { id: character.id })">
      Remove from the campaign
    </button>
  </article>
</template>

<style scoped>
article {
  gap: 10px;
}
.bottom {
  align-items: end;
}
.top {
  align-items: start;
}
.name {
  min-width: 140px;
  padding-left: 2px;
  font-size: 28px;
}
.figure {
  font-size: 20px;
  font-weight: 700;
}
.switches {
  gap: 6px 16px;
  font-size: 13px;
}
</style>
