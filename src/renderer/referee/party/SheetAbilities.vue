<script setup lang="ts">
import { computed } from 'vue'
import { featureOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { callingOf } from '#game/creation/draft'
import { abilitiesOf } from '#game/creation/figures'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import AbilityUses from '../fight/AbilityUses.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter } from './edit'
import WordList from './WordList.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const calling = computed(() => callingOf(campaign.book, character))
const setTalent = (id: string, on?: boolean) =>
  editCharacter(character, { talents: [...character.talents.filter((each) => each !== id), ...(on ? [id] : [])] })
</script>

<template>
  <AbilityUses :character />
  <div class="wrap switches">
    <CheckField
      v-if="featureOf(campaign.book, character, 'luck')"
      :model-value="character.luckSpent"
      @update:model-value="editCharacter(character, { luckSpent: $event })"
    >
      Luck spent
    </CheckField>

    <CheckField
      :model-value="character.healedToday"
      @update:model-value="editCharacter(character, { healedToday: $event })"
    >
      Hit Die taken today
    </CheckField>

    <CheckField
      v-for="{ id, name, text } in calling?.talents"
      :key="id"
      :title="text"
      :model-value="character.talents.includes(id)"
      @update:model-value="setTalent(id, $event)"
    >
      {{ name }}
    </CheckField>
  </div>
  <p v-for="{ name, text } in abilitiesOf(campaign.book, character)" :key="name">
    <b>{{ name }}.</b> <span class="dim"><LiveText :text /></span>
  </p>
  <WordList
    v-if="calling?.specialties || character.specialties.length"
    label="Specialties"
    one="specialty"
    :words="character.specialties"
    :suggestions="calling?.specialties?.examples ?? []"
    @commit="editCharacter(character, { specialties: $event })"
  />
  <div class="wrap" title="Lost for now: each day’s rest heals 1 point">
    <h3 class="caption grow">Attribute damage</h3>
    <label v-for="attribute in ATTRIBUTES" :key="attribute" class="row small dim">
      {{ attribute }}
      <NumberField
        :value="character.drained[attribute] ?? 0"
        :label="`${attribute} drained`"
        @commit="editCharacter(character, { drained: { [attribute]: $event } })"
      />
    </label>
  </div>
</template>

<style scoped>
.switches {
  gap: 6px 16px;
}
.switches,
p {
  font-size: 13px;
}
input[type='number'] {
  width: 38px;
}
</style>
