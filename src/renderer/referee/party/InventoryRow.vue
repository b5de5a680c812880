<script setup lang="ts">
import { Dices, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { isTrainedFor } from '#game/characters/equipment'
import type { Character } from '#game/characters/schema'
import { itemName, slotOf } from '#game/items/items'
import type { Item } from '#game/items/schema'
import { describeGear } from '#game/library/creation/describe'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import ItemMagic from '../magic/ItemMagic.vue'
import { useCampaign } from '../stores/campaign'
import { editItem, type ItemChanges } from './edit'
import ItemForm from './ItemForm.vue'
import { USAGE_OPTIONS } from './usage-options'

const { character, item } = defineProps<{ character: Character; item: Item }>()
const campaign = useCampaign()
const ids = computed(() => ({ characterId: character.id, itemId: item.id }))
const edit = (changes: ItemChanges) => editItem(character, item, changes)
const setDie = (die: number) =>
  item.usage && edit({ usage: { ...item.usage, die, full: Math.max(die, item.usage.full) } })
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
        <ItemForm :character :item />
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
