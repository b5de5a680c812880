<script setup lang="ts">
import { computed } from 'vue'
import { featureOf, hitDieOf } from '#game/characters/party'
import { talentObjection } from '#game/creation/legality'
import NumberField from '../../../ui/NumberField.vue'
import TextField from '../../../ui/TextField.vue'
import { useCampaign } from '../../stores/campaign'
import RollField from '../RollField.vue'
import LegalSelect from './LegalSelect.vue'
import { useBuilder } from './store'

const campaign = useCampaign()
const builder = useBuilder()
const talents = computed(() =>
  (builder.calling?.talents ?? []).map((each) => ({
    ...each,
    objection: talentObjection(campaign.book, builder.draft, each),
  })),
)
const extraDice = computed(() => builder.calling && builder.origin?.extraHitDice)
const firstSpells = computed(
  () =>
    builder.calling &&
    !builder.origin?.noSpells &&
    featureOf(campaign.book, builder.sheet, 'spellcasting')?.firstSpells,
)
const die = computed(() => hitDieOf(campaign.book, builder.sheet))
</script>

<template>
  <div v-if="talents.length" class="row">
    <LegalSelect
      :value="builder.draft.talent"
      label="Pick one"
      :options="talents"
      @commit="builder.choose({ talent: $event })"
    />
    <span class="dim small grow">{{ talents.find(({ id }) => id === builder.draft.talent)?.text ?? 'Pick one.' }}</span>
    <RollField label="the pick" @roll="builder.roll('pick')" />
  </div>
  <div v-if="builder.calling?.specialties" class="row">
    <TextField
      :value="builder.draft.specialty ?? ''"
      label="Specialty"
      list="specialties"
      placeholder="Academic specialty"
      required
      @commit="builder.choose({ specialty: $event })"
    />
    <datalist id="specialties">
      <option v-for="each in builder.calling.specialties.examples" :key="each" :value="each" />
    </datalist>
    <span class="dim small grow">Advantage in that field.</span>
    <RollField label="specialty" @roll="builder.roll('pick')" />
  </div>
  <label v-if="firstSpells" class="row">
    <span class="dim small grow">
      Starts with {{ firstSpells }} spells, picked at the end. Type the die, or leave it to be rolled.
    </span>
    <input
      v-model.number="builder.spellDie"
      type="number"
      min="1"
      placeholder="d4"
      aria-label="Die rolled for first spells"
    />
  </label>
  <div v-if="extraDice" class="row">
    <NumberField :value="builder.sheet.maxHp" label="Hit Points" :min="1" @commit="builder.choose({ hp: $event })" />
    <span class="dim small grow">
      HP: {{ die }}, and {{ extraDice }} more Hit Dice{{ builder.draft.hp ? '' : ' still to roll' }}.
    </span>
    <RollField label="Hit Points" :dice="`${extraDice}d${die}`" @roll="builder.roll('hp', $event)" />
  </div>
</template>
