<script setup lang="ts">
import { ChevronsUp } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { hasShield, loadOf } from '#game/characters/equipment'
import { attacksOf, featureOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { bashNumber } from '#game/combat/numbers'
import { isDueALevel } from '#game/creation/advancement'
import { isBurning } from '#game/items/items'
import { metalOn } from '#game/magic/metal'
import { steady } from '../../ui/steady'
import { useParty } from '../party/store'
import { useCampaign } from '../stores/campaign'
import ConditionChips from './ConditionChips.vue'

const TraitChips = defineAsyncComponent(() => import('../tirikelu/TraitChips.vue'))

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()

const mayLevel = computed(() => !campaign.fight && isDueALevel(campaign.book, character))
const hasTraits = computed(() => !!campaign.state.tirikelu.sheets[character.id])

/** A blow that is waiting on Luck is turned aside by it. */
function toggleLuck(): void {
  const { id, luckSpent } = character
  const offered = campaign.state.prompts.some((each) => each.kind === 'reprieve' && each.characterId === id)
  if (offered && !luckSpent) void campaign.run('character.turnBlow', { id })
  else void campaign.run('character.edit', { id, luckSpent: !luckSpent })
}

const facts = steady(() => {
  const { book, view } = campaign
  const bash = bashNumber(view, character)
  const [melee, ranged] = [false, true].map((shooting) => attacksOf(book, character, shooting)) as [number, number]
  const alone = attacksOf(book, character, false, 1)
  const { carried, limit } = loadOf(character)
  const all: [text: string | false, tone: string, hint?: string][] = [
    [hasShield(character) && `Shield${bash ? ` · bash on 1–${bash}` : ''}`, 'gold'],
    [character.items.some(isBurning) && 'Light', 'gold'],
    [melee > 1 && `${alone < melee ? `${alone}–` : ''}${melee} attacks`, ''],
    [ranged > melee && `${ranged} shots`, ''],
    [
      !!campaign.state.spellbooks[character.id] && !!metalOn(character) && 'Metal',
      'hurt',
      'Any spell would fail and burn them',
    ],
    [carried > limit && 'Encumbered', 'hurt', `Carrying ${carried} of ${limit}`],
    ...Object.entries(character.drained).map(([attribute, lost]): [string | false, string] => [
      lost > 0 && `${attribute} −${lost}`,
      'hurt',
    ]),
  ]
  return all.filter(([text]) => text)
})
</script>

<template>
  <div class="wrap character-chips">
    <span v-if="!character.hp" class="chip hurt">Out of Action</span>
    <ConditionChips v-if="character.conditions.length" :body="character" />
    <button
      v-if="featureOf(campaign.book, character, 'luck')"
      class="chip"
      :class="{ gold: !character.luckSpent }"
      title="Turns one failed test a day into a success. Click to spend it, or to give it back."
      @click="toggleLuck"
    >
      {{ character.luckSpent ? 'Luck spent' : 'Luck' }}
    </button>
    <span v-for="[text, tone, hint] in facts" :key="`${text}`" class="chip" :class="tone" :title="hint">{{
      text
    }}</span>
    <button v-if="mayLevel" class="chip well" @click="useParty().open('level', character.id)">
      <ChevronsUp /> Level up
    </button>
    <TraitChips v-if="hasTraits" :character-id="character.id" />
    <slot />
  </div>
</template>

<style>
.character-chips {
  gap: 4px;
  padding: 3px 0;
}
</style>
