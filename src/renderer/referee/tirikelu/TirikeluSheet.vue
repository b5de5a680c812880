<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import type { Character } from '#game/characters/schema'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'
import InventoryTable from '../party/InventoryTable.vue'
import { useCampaign } from '../stores/campaign'
import PrintedSheet from './PrintedSheet.vue'
import SheetAttributes from './SheetAttributes.vue'
import SheetFavours from './SheetFavours.vue'
import SheetFightValues from './SheetFightValues.vue'
import SheetSkills from './SheetSkills.vue'
import SheetTraits from './SheetTraits.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const sheet = computed(() => campaign.state.tirikelu.sheets[character.id])
const edit = (changes: Omit<CommandArgs<'character.edit'>, 'id'>) =>
  campaign.run('character.edit', { id: character.id, ...changes })
const print = (): void => window.print()
</script>

<template>
  <article class="card stack scrolls" :aria-label="`${character.name}’s sheet`">
    <div class="row">
      <TextField
        class="name grow quiet"
        :value="character.name"
        label="Name"
        required
        @commit="edit({ name: $event })"
      />
      <span class="chip">Freaks and Favours</span>
      <button v-if="sheet" class="button" @click="print"><Printer /> Print</button>
    </div>
    <template v-if="sheet">
      <SheetAttributes :character :sheet />
      <SheetTraits :id="character.id" :sheet />
      <SheetFavours :id="character.id" :sheet />
      <SheetSkills :id="character.id" :sheet />
      <Teleport to="body"><PrintedSheet :character :sheet /></Teleport>
    </template>
    <SheetFightValues :character />
    <InventoryTable :character />
    <TextField
      :value="character.notes"
      label="Notes"
      :lines="3"
      placeholder="Notes, for your eyes only"
      @commit="edit({ notes: $event })"
    />
    <div class="row">
      <CheckField :model-value="character.dead" @update:model-value="edit({ dead: $event })">Dead</CheckField>
      <button class="button end" @click="campaign.run('character.remove', { id: character.id })">
        Remove from the campaign
      </button>
    </div>
  </article>
</template>

<style scoped>
article {
  gap: 14px;
}
.name {
  padding-left: 2px;
  font-size: 28px;
}
</style>
