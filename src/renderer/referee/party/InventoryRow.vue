<script setup lang="ts">
import { Dices, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { isTrainedFor } from '#game/characters/equipment'
import type { Character } from '#game/characters/schema'
import { itemName, slotOf } from '#game/items/items'
import type { Item } from '#game/items/schema'
import { describeGear } from '#game/library/creation/describe'
import { SUPPLIES, type Supply } from '#game/library/terms'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { wordOptions } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import ItemMagic from '../magic/ItemMagic.vue'
import { useCampaign } from '../stores/campaign'
import ItemHandover from './ItemHandover.vue'
import { USAGE_OPTIONS } from './usage-options'

const { character, item } = defineProps<{ character: Character; item: Item }>()
const campaign = useCampaign()
const ids = computed(() => ({ characterId: character.id, itemId: item.id }))
const edit = (changes: Omit<CommandArgs<'item.edit'>, 'characterId' | 'itemId'>) =>
  campaign.run('item.edit', { ...ids.value, ...changes })
const setDie = (die: number) =>
  item.usage && edit({ usage: { ...item.usage, die, full: Math.max(die, item.usage.full) } })
const setSupply = (supply: Supply | '') => edit({ usage: supply ? { die: 6, full: 6, ...item.usage, supply } : null })
</script>

<template>
  <tr>
    <td :title="item.note">
      {{ itemName(item) }} <span class="dim">{{ describeGear(item) }}</span>
      <span v-if="item.broken" class="chip hurt">Broken</span>
      <span
        v-if="!isTrainedFor(campaign.book, character, item)"
        class="chip hurt"
        title="Disadvantage to attack and defend while it is in use"
      >
        Untrained
      </span>
      <ItemMagic :character :item />
    </td>
    <td>
      <CheckField
        v-if="slotOf(item) || item.usage?.supply === 'light'"
        :model-value="item.inUse"
        @update:model-value="edit({ inUse: $event })"
      >
        {{ item.weapon ? 'Wielded' : item.usage ? 'Lit' : 'Worn' }}
      </CheckField>
    </td>
    <td>
      <NumberField
        class="quiet"
        :value="item.quantity"
        :label="`Number of ${item.name}`"
        :max="9999"
        @commit="edit({ quantity: $event })"
      />
    </td>
    <td>
      <span v-if="item.usage" class="row">
        <SelectField
          :model-value="item.usage.die"
          :label="`Usage die of ${item.name}`"
          :options="USAGE_OPTIONS"
          @update:model-value="setDie"
        />
        <button
          class="icon-button"
          :aria-label="`Use ${item.name}`"
          title="Use it: roll its die"
          :disabled="!item.usage.die"
          @click="campaign.run('item.use', ids)"
        >
          <Dices />
        </button>
      </span>
    </td>
    <td>
      <PopMenu :label="item.name">
        <template #trigger>
          <button class="icon-button" :aria-label="`More about ${item.name}`"><Ellipsis /></button>
        </template>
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
      </PopMenu>
    </td>
  </tr>
</template>

<style scoped>
td {
  padding-block: 1px;
}
td:last-child {
  width: 26px;
  padding-inline: 0;
}
.chip {
  margin-left: 6px;
}
@container (max-width: 700px) {
  input[type='number'] {
    width: 44px;
    padding-inline: 0;
  }
  .row {
    gap: 2px;
  }
}
</style>
