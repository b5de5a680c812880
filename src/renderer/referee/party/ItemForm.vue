<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
import { SUPPLIES, type Supply } from '#game/library/terms'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { editItem, type ItemChanges } from './edit'
import ItemHandover from './ItemHandover.vue'

const { character, item } = defineProps<{ character: Character; item: Item }>()
const campaign = useCampaign()
const ids = computed(() => ({ characterId: character.id, itemId: item.id }))
const edit = (changes: ItemChanges) => editItem(character, item, changes)
const setSupply = (supply: Supply | '') => edit({ usage: supply ? { die: 6, full: 6, ...item.usage, supply } : null })
</script>

<template>
  <TextField :value="item.name" label="Name" required @commit="edit({ name: $event })" />
  <div class="row">
    <label class="field">
      <span>Load</span><NumberField :value="item.load" label="Load" :max="99" @commit="edit({ load: $event })" />
    </label>
    <label v-if="item.weapon || item.armourDie" class="field">
      <span>Magic plus</span>
      <NumberField :value="item.bonus ?? 0" label="Magic plus" :max="9" @commit="edit({ bonus: $event })" />
    </label>
    <label class="field grow">
      <span>Used up as</span>
      <SelectField
        :model-value="item.usage?.supply ?? ''"
        label="Used up as"
        :options="[['', 'Never'], ...wordOptions(SUPPLIES)]"
        @update:model-value="setSupply"
      />
    </label>
  </div>
  <CheckField :model-value="item.broken" @update:model-value="edit({ broken: $event })">Broken</CheckField>
  <ItemHandover :character :item />
  <div>
    <button class="menu-item" @click="campaign.run('item.store', ids)">Store it, to fetch later</button>
    <button class="menu-item" @click="campaign.run('item.remove', ids)">Drop it</button>
  </div>
</template>
