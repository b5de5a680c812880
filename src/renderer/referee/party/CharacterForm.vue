<script setup lang="ts">
import { computed, onMounted, reactive, useTemplateRef } from 'vue'
import { hitDieOf } from '#game/characters/party'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import { describeGear } from '#game/library/creation/describe'
import type { Gear } from '#game/library/gear-schema'
import { entryOptions, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { isTextField } from '../shell/keyboard'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useParty } from './store'

const campaign = useCampaign()
const party = useParty()
const blank = () => ({
  name: '',
  species: 'human',
  class: 'warrior',
  deity: '',
  level: 1,
  scores: {} as Record<Attribute, number>,
  maxHp: '' as number | '',
  seat: '' as number | '',
  gear: { Armour: '', Weapon: '', 'Missile weapon': '', 'Shield or helmet': '' },
})
const form = reactive(blank())
const nameField = useTemplateRef('nameField')
onMounted(() => {
  const focused = document.activeElement
  // A half-typed command keeps the keyboard.
  if (!isTextField(focused) || !focused.value) nameField.value?.focus()
})

const offer = (fits: (gear: Gear) => unknown): Option[] => [
  ['', 'None'],
  ...Object.values(campaign.book.gear)
    .filter(fits)
    .map((gear): Option => [gear.id, `${gear.name} ${describeGear(gear)}`]),
]
const gearOptions = {
  Armour: offer(({ armourDie }) => armourDie),
  Weapon: offer(({ weapon }) => weapon && !weapon.range),
  'Missile weapon': offer(({ weapon }) => weapon?.range),
  'Shield or helmet': offer(({ guard }) => guard),
}
const hitDie = computed(() => hitDieOf(campaign.book, form))

async function add(): Promise<void> {
  const { maxHp, seat, deity, gear, ...sheet } = form
  const character = {
    ...sheet,
    maxHp: maxHp || hitDie.value,
    seat: seat || undefined,
    deity: deity || undefined,
    gear: Object.values(gear).filter(Boolean),
  }
  if (!(await campaign.run('character.add', character))) return
  useNotices().tell(`${sheet.name} joins the party.`)
  Object.assign(form, blank())
  nameField.value?.focus()
}
</script>

<template>
  <form class="card entry stack scrolls" aria-label="New character" @submit.prevent="add">
    <h2>Enter a character</h2>
    <div class="wrap">
      <label class="field grow">
        <span>Name</span>
        <input ref="nameField" v-model="form.name" required maxlength="120" />
      </label>
      <label class="field">
        <span>Species</span>
        <SelectField
          v-model="form.species"
          label="Species"
          :options="entryOptions(Object.values(campaign.book.species))"
        />
      </label>
      <label class="field">
        <span>Class</span>
        <SelectField v-model="form.class" label="Class" :options="entryOptions(Object.values(campaign.book.classes))" />
      </label>
      <label class="field">
        <span>Level</span>
        <input v-model.number="form.level" type="number" min="1" max="99" required />
      </label>
    </div>
    <div class="wrap">
      <label v-for="attribute in ATTRIBUTES" :key="attribute" class="field">
        <span>{{ attribute }}</span>
        <input v-model.number="form.scores[attribute]" type="number" min="1" max="30" required />
      </label>
      <label class="field">
        <span>HP</span>
        <input
          v-model.number="form.maxHp"
          type="number"
          min="1"
          :required="form.level > 1"
          :placeholder="form.level > 1 ? '' : `${hitDie}`"
        />
      </label>
      <label class="field">
        <span>Seat</span>
        <input v-model.number="form.seat" type="number" min="1" max="99" placeholder="next" />
      </label>
    </div>
    <div class="gear">
      <label v-for="(options, label) in gearOptions" :key="label" class="field">
        <span>{{ label }}</span>
        <SelectField v-model="form.gear[label]" :label :options />
      </label>
      <label class="field">
        <span>Deity</span>
        <SelectField
          v-model="form.deity"
          label="Deity"
          :options="[['', 'None'], ...entryOptions(Object.values(campaign.book.deities))]"
        />
      </label>
    </div>
    <div class="row">
      <button class="button primary">Add to the party <kbd aria-hidden="true">Enter</kbd></button>
      <button v-if="party.roster.length" type="button" class="button" @click="party.open('sheet')">Done</button>
    </div>
    <p class="dim">
      Seats go round the table to the left, which is the order of play. Rations, torches and the rest go on the sheet
      afterwards.
    </p>
  </form>
</template>

<style scoped>
input[type='number'] {
  width: 44px;
  padding-inline: 0;
}
.gear {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  gap: 8px;
}
</style>
