<script setup lang="ts">
import { Shield } from '@lucide/vue'
import { computed } from 'vue'
import { armourDieFor, owesArmourRoll } from '#game/characters/equipment'
import { describeCalling } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { isInReach } from '#game/combat/numbers'
import { FOES } from '#game/combat/order'
import { rowNumbers } from '#game/combat/row-numbers'
import type { Group } from '#game/combat/schema'
import HpBar from '../../ui/HpBar.vue'
import { steady } from '../../ui/steady'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import CharacterChips from './CharacterChips.vue'
import ExceptionChip from './ExceptionChip.vue'
import TargetNumber from './TargetNumber.vue'

const { character, focus } = defineProps<{ character: Character; focus?: Group; turn?: 'now' | 'acted' }>()
const campaign = useCampaign()
const screen = useScreen()
const defending = computed(() => campaign.fight?.turn === FOES)
const numbers = steady(() => rowNumbers(campaign.view, character, focus, defending.value))
const aimed = computed(() => screen.aimedAt.has(character.id))
const tooFar = (ranged: boolean): boolean => !!focus && !defending.value && !isInReach(character, focus, ranged)
const armour = computed(() =>
  owesArmourRoll(campaign.book, character) ? `d${armourDieFor(campaign.book, character)}` : character.armour,
)
</script>

<template>
  <div
    class="character-row"
    :class="[turn, { down: !character.hp, aimed }]"
    role="group"
    :aria-label="character.name"
    :aria-current="turn === 'now' && 'step'"
  >
    <button class="who" :aria-pressed="screen.selection.includes(character.id)" @click="screen.toggle(character.id)">
      <kbd>{{ character.seat }}</kbd>
      <span class="clipped" :title="character.name">
        <span class="name">{{ character.name }}</span>
        <span class="dim calling">{{ describeCalling(campaign.book, character) }}</span>
      </span>
      <span class="vitals">
        <span class="hp"
          ><b>{{ character.hp }}</b> <span class="dim">/ {{ character.maxHp }}</span></span
        >
        <span class="pool" :class="character.armour ? 'armour' : 'dim'" title="Armour left"
          ><Shield /> {{ armour }}</span
        >
        <HpBar :hp="character.hp" :max-hp="character.maxHp" />
      </span>
    </button>
    <CharacterChips :character
      ><ExceptionChip v-for="(each, index) in numbers.exceptions" :key="index" v-bind="each"
    /></CharacterChips>
    <TargetNumber :test="numbers.usual.melee" label="Melee" :too-far="tooFar(false)" />
    <TargetNumber :test="numbers.usual.ranged" label="Ranged" :too-far="tooFar(true)" />
  </div>
</template>

<style>
.character-row {
  display: grid;
  grid-template-columns: minmax(300px, 48%) 1fr 66px 66px;
  gap: 0 8px;
  align-items: center;
  min-height: 45px;
  padding-right: 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);
  contain: content;
}
.character-row.now {
  border-color: var(--gold);
  background: color-mix(in srgb, var(--gold) 8%, var(--panel));
  box-shadow: inset 4px 0 var(--gold);
}
.character-row.aimed {
  border: 1px dashed var(--gold);
}
.character-row:is(.acted, .down) .name {
  color: var(--dim);
}
.character-row .who {
  display: grid;
  grid-template-columns: auto 1fr minmax(96px, 28%);
  gap: 10px;
  align-items: center;
  align-self: stretch;
  padding: 0 6px 0 12px;
  border-radius: 9px;
  outline-offset: -2px;
}
.character-row .who:hover {
  background: var(--raised);
}
.character-row .who[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: inset 0 0 0 2px var(--armour);
}
.character-row .calling {
  margin-left: 5px;
  font-size: 13px;
}
.character-row .vitals {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  white-space: nowrap;
}
.character-row .vitals b {
  font-size: 17px;
}
.character-row .hp-bar {
  grid-column: 1 / -1;
}
.character-row .pool {
  display: flex;
  gap: 3px;
  align-items: center;
  font-size: 13px;
}
.character-row .pool svg.lucide {
  width: 13px;
}
@container (max-width: 700px) {
  .character-row {
    grid-template-columns: 55% 1fr 52px 52px;
  }
  .character-row .name {
    font-size: 18px;
  }
  .character-row .chip {
    padding-inline: 5px;
    font-size: 11px;
  }
}
</style>
