<script setup lang="ts">
import type { CommandArgs } from '#game/campaign/commands'
import { scoreOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { explainScore, figuresOf } from '#game/creation/figures'
import NumberField from '../../ui/NumberField.vue'
import ConditionChips from '../fight/ConditionChips.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter } from './edit'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const set = (changes: Omit<CommandArgs<'body.set'>, 'id'>) => campaign.run('body.set', { id: character.id, ...changes })
</script>

<template>
  <div class="wrap scores">
    <div v-for="attribute in ATTRIBUTES" :key="attribute" class="field" :title="explainScore(character, attribute)">
      <span>{{ attribute }}</span>
      <NumberField
        class="figure"
        :value="character.scores[attribute]"
        :label="attribute"
        :max="30"
        @commit="editCharacter(character, { scores: { [attribute]: $event } })"
      />
      <span v-if="scoreOf(character, attribute) !== character.scores[attribute]" class="hurt small">
        now {{ scoreOf(character, attribute) }}
      </span>
    </div>
    <label class="field end">
      <span>HP</span><NumberField class="figure" :value="character.hp" label="HP" @commit="set({ hp: $event })" />
    </label>
    <label class="field">
      <span>Max</span>
      <NumberField
        class="figure"
        :value="character.maxHp"
        label="Maximum HP"
        :min="1"
        @commit="set({ maxHp: $event })"
      />
    </label>
    <label class="field" title="Rolled at the first fight after a rest, and lost before HP">
      <span>Armour</span>
      <NumberField
        class="figure armour"
        :value="character.armour"
        label="Armour left"
        @commit="set({ armour: $event })"
      />
    </label>
  </div>
  <div class="wrap derived">
    <span v-for="{ label, value, why } in figuresOf(campaign.book, character)" :key="label" :title="why">
      <span class="link dim">{{ label }}</span> <b>{{ value }}</b>
    </span>
    <ConditionChips :body="character" />
  </div>
</template>

<style scoped>
.scores {
  align-items: start;
  text-align: center;
}
.figure {
  font-size: 20px;
  font-weight: 700;
}
.derived {
  gap: 4px 18px;
  font-size: 13px;
}
.derived > [title] {
  cursor: help;
}
@container (max-width: 700px) {
  .scores {
    gap: 3px;
  }
  input.figure {
    width: 38px;
    padding-inline: 0;
    font-size: 16px;
  }
  .derived {
    gap: 2px 10px;
    font-size: 12px;
  }
}
</style>
