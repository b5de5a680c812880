<script setup lang="ts">
import { Armchair, ChevronsUp, Skull } from '@lucide/vue'
import { describeCalling } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { isDueALevel } from '#game/creation/advancement'
import CheckField from '../../ui/CheckField.vue'
import HpBar from '../../ui/HpBar.vue'
import { useCampaign } from '../stores/campaign'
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
        <span class="name grow" :class="{ dim: character.absent || character.dead }">{{ character.name }}</span>
      </span>
      <span class="row">
        <HpBar :hp="character.hp" :max-hp="character.maxHp" class="grow" />
        <span class="dim small">{{
          character.dead ? 'Dead' : character.retired ? 'Retired' : `${character.hp} / ${character.maxHp}`
        }}</span>
      </span>
    </button>
    <div class="row dim small">
      <span class="grow clipped">{{ describeCalling(campaign.book, character) }}</span>
      <CheckField
        v-if="!character.dead && !character.retired"
        :model-value="!character.absent"
        title="Present tonight"
        @update:model-value="campaign.run('character.edit', { id: character.id, absent: !$event })"
      >
        Present
      </CheckField>
    </div>
    <button
      v-if="isDueALevel(campaign.book, character)"
      class="chip gold"
      :aria-label="`Level up ${character.name}`"
      @click="party.open('level', character.id)"
    >
      <ChevronsUp /> Level up
    </button>
  </li>
</template>

<style scoped>
li {
  padding: 7px 10px 6px;
}
.current {
  border-color: var(--gold);
}
button.stack {
  gap: 1px;
  align-items: stretch;
  width: 100%;
  margin-bottom: 2px;
}
label {
  gap: 4px;
}
.name {
  font-size: 17px;
  line-height: 1.05;
}
</style>
