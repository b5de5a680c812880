<script setup lang="ts">
import { Armchair, ChevronsUp, Skull } from '@lucide/vue'
import { describeCalling } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { holdsSeat } from '#game/characters/seats'
import { isDueALevel } from '#game/creation/advancement'
import CheckField from '../../ui/CheckField.vue'
import HpBar from '../../ui/HpBar.vue'
import { useCampaign } from '../stores/campaign'
import { editCharacter } from './edit'
import { useParty } from './store'

defineProps<{ character: Character; current: boolean }>()
const campaign = useCampaign()
const party = useParty()
</script>

<template>
  <li class="card" :class="{ current }">
    <button class="stack" :aria-current="current" @click="party.open('sheet', character.id)">
      <span class="row">
        <Skull v-if="character.dead" class="dim" />
        <Armchair v-else-if="character.retired" class="dim" />
        <kbd v-else>{{ character.seat }}</kbd>
        <span class="name grow clipped" :class="{ dim: character.absent || character.dead }" :title="character.name">
          {{ character.name }}
        </span>
        <span class="dim small hp">
          {{ character.dead ? 'Dead' : character.retired ? 'Retired' : `${character.hp} / ${character.maxHp}` }}
        </span>
      </span>
      <HpBar v-if="holdsSeat(character)" :hp="character.hp" :max-hp="character.maxHp" />
    </button>
    <div class="row dim small">
      <button
        v-if="isDueALevel(campaign.book, character)"
        class="chip gold"
        :aria-label="`Level up ${character.name}`"
        @click="party.open('level', character.id)"
      >
        <ChevronsUp /> <span>Level up</span>
      </button>
      <span v-else class="clipped">{{ describeCalling(campaign.book, character) }}</span>
      <CheckField
        v-if="holdsSeat(character)"
        class="end"
        :model-value="!character.absent"
        title="Present tonight"
        @update:model-value="editCharacter(character, { absent: !$event })"
      >
        Present
      </CheckField>
    </div>
  </li>
</template>

<style scoped>
li {
  padding: 6px 10px 5px;
}
.current {
  border-color: var(--gold);
}
button.stack {
  gap: 4px;
  align-items: stretch;
  width: 100%;
  margin-bottom: 4px;
}
.row {
  gap: 6px;
}
.name {
  font-size: 17px;
}
.chip {
  flex: none;
  min-height: 18px;
  padding-block: 0;
}
label {
  flex: none;
}
@container (max-width: 700px) {
  li {
    padding-inline: 7px;
  }
  .hp,
  .chip > span,
  .small > .clipped {
    display: none;
  }
}
</style>
