<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { ItemKind } from '#game/library/magic/entries'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useMagic } from './store'

const { kind } = defineProps<{ kind: ItemKind }>()
const campaign = useCampaign()
const magic = useMagic()

async function give(characterId: string): Promise<void> {
  if (await campaign.run('magic.giveItem', { characterId, kind }))
    magic.chosenId = campaign.state.characters[characterId]?.items.at(-1)?.magic?.id
}
</script>

<template>
  <PopMenu v-if="campaign.party.length" label="Give one at random" :width="200">
    <template #trigger
      ><button class="button"><Dices /> Give one at random</button></template
    >
    <template #default="{ close }">
      <div @click="close">
        <button v-for="{ id, name } in campaign.party" :key="id" class="menu-item" @click="give(id)">
          To {{ name }}
        </button>
      </div>
    </template>
  </PopMenu>
</template>
