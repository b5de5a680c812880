<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { isFighting } from '#game/creation/followers'
import type { Follower } from '#game/creation/schema'
import HpBar from '../../ui/HpBar.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import RollField from './RollField.vue'

const { follower } = defineProps<{ follower: Follower }>()
const campaign = useCampaign()
const library = useLibrary()
const kind = computed(() => library.creatures.find(({ id }) => id === follower.creatureId)?.name)
const edit = (changes: Omit<CommandArgs<'follower.edit'>, 'id'>) =>
  campaign.run('follower.edit', { id: follower.id, ...changes })
</script>

<template>
  <li class="stack" :aria-label="follower.name">
    <div class="row">
      <TextField
        class="name grow quiet"
        :value="follower.name"
        label="Name"
        required
        @commit="edit({ name: $event })"
      />
      <span v-if="kind !== follower.name" class="dim">{{ kind }}</span>
      <span v-if="!follower.hp" class="chip hurt">Fallen</span>
      <span v-else-if="isFighting(campaign.state, follower)" class="chip gold">Fighting</span>
      <button v-else-if="campaign.fight" class="button" @click="campaign.run('follower.join', { id: follower.id })">
        Join the fight
      </button>
      <button
        class="icon-button"
        :aria-label="`Part with ${follower.name}`"
        title="Part with them"
        @click="campaign.run('follower.remove', { id: follower.id })"
      >
        <X />
      </button>
    </div>
    <div class="wrap dim vitals">
      <NumberField :value="follower.hd" label="HD" :min="1" :max="100" @commit="edit({ hd: $event })" /> HD
      <NumberField class="hp" :value="follower.hp" label="HP" :max="follower.maxHp" @commit="edit({ hp: $event })" /> of
      <NumberField :value="follower.maxHp" label="Maximum HP" :min="1" @commit="edit({ maxHp: $event })" /> HP
      <HpBar class="bar" :hp="follower.hp" :max-hp="follower.maxHp" />
      <RollField
        v-if="follower.hp < follower.maxHp"
        class="end"
        :label="`${follower.name}’s healing`"
        dice="Hit Die"
        @roll="campaign.run('follower.heal', { id: follower.id }, $event)"
        >Heal</RollField
      >
    </div>
    <TextField
      class="quiet"
      :value="follower.notes"
      label="Notes"
      placeholder="Wages, what they carry, how far they can be trusted"
      @commit="edit({ notes: $event })"
    />
  </li>
</template>

<style scoped>
li {
  gap: 2px;
  padding-block: 8px;
  border-top: 1px solid var(--line);
}
.vitals {
  padding-left: 8px;
  font-size: 13px;
}
form {
  color: var(--ink);
}
input[type='number'] {
  width: 42px;
  padding-inline: 0;
  color: var(--ink);
}
.hp {
  margin-left: 12px;
}
.bar {
  flex: 1 0 40px;
  max-width: 120px;
}
</style>
