<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { describeCalling } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import CheckField from '../../ui/CheckField.vue'
import HpBar from '../../ui/HpBar.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ character: Character; current: boolean }>()
defineEmits<{ pick: [] }>()
const campaign = useCampaign()
</script>

<template>
  <li class="card" :class="{ current }">
    <button class="stack" :aria-current="current" @click="$emit('pick')">
      <span class="row">
        <Skull v-if="character.dead" class="dim" />
        <kbd v-else>{{ character.seat }}</kbd>
        <span class="name grow clipped" :class="{ dim: character.absent || character.dead }">{{ character.name }}</span>
        <span class="dim small">{{ character.dead ? 'Dead' : `${character.hp} / ${character.maxHp}` }}</span>
      </span>
      <HpBar :hp="character.hp" :max-hp="character.maxHp" />
    </button>
    <div class="row dim small">
      <span class="grow clipped">{{ describeCalling(campaign.book, character) }}</span>
      <CheckField
        v-if="!character.dead"
        :model-value="!character.absent"
        title="Present tonight"
        @update:model-value="campaign.run('character.edit', { id: character.id, absent: !$event })"
      >
        Present
      </CheckField>
    </div>
  </li>
</template>

<style scoped>
li {
  padding: 8px 10px;
}
.current {
  border-color: var(--gold);
}
button {
  gap: 4px;
  align-items: stretch;
  width: 100%;
  margin-bottom: 6px;
}
label {
  gap: 4px;
}
</style>
