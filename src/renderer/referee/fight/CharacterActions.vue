<script setup lang="ts">
import { computed } from 'vue'
import { sunderable } from '#game/characters/equipment'
import { hasLuck } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { explainTest } from '#game/characters/tests'
import { focusOf } from '#game/combat/numbers'
import { FOES } from '#game/combat/order'
import SaveMenu from '../party/SaveMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import AbilityUses from './AbilityUses.vue'
import { rowNumbers } from '#game/combat/row-numbers'
import TestMenu from './TestMenu.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const screen = useScreen()
const id = computed(() => character.id)
const early = computed(() => !!campaign.fight && id.value in campaign.fight.early)
const causes = computed(() => {
  const { fight, state, view } = campaign
  const { melee, ranged } = rowNumbers(view, character, fight && focusOf(state, fight), fight?.turn === FOES).usual
  return `Melee: ${explainTest(melee).join(', ')}. Ranged: ${explainTest(ranged).join(', ')}.`
})
</script>

<template>
  <p class="dim">{{ causes }}</p>
  <div class="wrap">
    <AbilityUses :character />
    <template v-if="character.lastBlow">
      <button
        v-if="hasLuck(campaign.book, character)"
        class="button"
        @click="campaign.run('character.turnBlow', { id })"
      >
        Luck: cancel the last blow
      </button>
      <button
        v-for="item in sunderable(campaign.view, character)"
        :key="item.id"
        class="button"
        @click="campaign.run('character.turnBlow', { id, itemId: item.id })"
      >
        Sunder {{ item.name.toLowerCase() }}
      </button>
    </template>
    <TestMenu :character />
    <SaveMenu :targets="[id]" />
    <template v-if="campaign.fight">
      <button v-if="!character.hp" class="button" @click="campaign.run('character.fate', { id })">
        Out of danger: roll their fate
      </button>
      <button v-else class="button" @click="campaign.run('fight.giveTurn', { turn: id })">Act now</button>
      <button class="button" @click="campaign.run('fight.band', { characterId: id, early: !early })">
        Go {{ early ? 'after' : 'before' }} the foes
      </button>
    </template>
    <button class="button end" @click="Object.assign(screen, { pane: 'party', characterId: id })">
      Open the sheet
    </button>
  </div>
</template>
