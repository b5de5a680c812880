<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import type { Group } from '#game/combat/schema'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

const SWITCHES = {
  dormant: 'Dormant: takes no part until woken',
  ally: 'On the party’s side',
  leader: 'A leader fights among them',
  steel: 'Armed with steel',
} as const

defineProps<{ group: Group; hidden: boolean }>()
const campaign = useCampaign()
const screen = useScreen()
</script>

<template>
  <PopMenu :label="group.creature.name">
    <template #trigger>
      <button class="icon-button" :aria-label="`More about ${group.creature.name}`" title="Alias, hide, ally, leader…">
        <Ellipsis />
      </button>
    </template>
    <template #default="{ close }">
      <label class="field">
        <span>Shown to the players as</span>
        <TextField
          :value="group.alias ?? ''"
          label="Alias"
          :placeholder="group.creature.name"
          @commit="campaign.run('group.edit', { id: group.id, alias: $event })"
        />
      </label>
      <CheckField
        :model-value="hidden"
        @update:model-value="campaign.run('foes.edit', { ids: group.foeIds, hidden: $event })"
      >
        Hidden from the players
      </CheckField>
      <CheckField
        v-for="(text, flag) in SWITCHES"
        :key="flag"
        :model-value="group[flag]"
        @update:model-value="campaign.run('group.edit', { id: group.id, [flag]: $event })"
      >
        {{ text }}
      </CheckField>
      <label class="row">
        Hit Dice
        <NumberField
          :value="group.hd"
          label="Hit Dice"
          :min="1"
          :max="100"
          @commit="campaign.run('group.edit', { id: group.id, hd: $event })"
        />
      </label>
      <div @click="close">
        <button class="menu-item" @click="screen.picked = group.foeIds">Select them all</button>
        <button class="menu-item" @click="campaign.run('foes.edit', { ids: group.foeIds, fled: true })">
          They flee
        </button>
        <button class="menu-item" @click="campaign.run('foes.remove', { ids: group.foeIds })">
          Remove from the fight
        </button>
      </div>
    </template>
  </PopMenu>
</template>
