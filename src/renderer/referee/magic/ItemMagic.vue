<script setup lang="ts">
import { EyeOff, Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import CastForm from './CastForm.vue'
import DeviceForm from './DeviceForm.vue'
import { useMagic } from './store'

const { character, item } = defineProps<{ character: Character; item: Item }>()
const campaign = useCampaign()
const magic = useMagic()
const ids = computed(() => ({ characterId: character.id, itemId: item.id }))
const entry = computed(() => magic.item(item.magic?.id))
const spell = computed(() => (item.scroll ? magic.spell(item.scroll) : undefined))
const known = computed(() => !!item.magic?.identified)
</script>

<template>
  <PopMenu v-if="entry" :label="entry.name" :width="440" align="start">
    <template #trigger>
      <button class="chip" :class="known ? 'gold' : 'secret'">
        <template v-if="known"><Sparkles /> Use</template>
        <template v-else><EyeOff /> {{ entry.name }}</template>
      </button>
    </template>
    <template #default="{ close }">
      <DeviceForm :character :item @done="close" />
      <div class="wrap">
        <button class="button" @click="campaign.run('magic.identify', { ...ids, identified: !known })">
          {{ known ? 'Make it unidentified' : 'Identify it' }}
        </button>
        <button
          v-if="entry.rechargeable"
          class="button"
          title="With a Thoroughly Useful Eye, once a week"
          @click="campaign.run('magic.recharge', ids)"
        >
          Recharge
        </button>
        <span v-if="entry.charges === 'rolled' && !item.usage" class="dim small">Charges are rolled on first use.</span>
      </div>
    </template>
  </PopMenu>
  <PopMenu v-else-if="spell" :label="item.name" :width="440" align="start">
    <template #trigger
      ><button class="chip gold"><Sparkles /> Cast</button></template
    >
    <template #default="{ close }">
      <p>{{ spell.description }}</p>
      <CastForm :caster="character" :spell @done="close" />
    </template>
  </PopMenu>
</template>

<style scoped>
.chip {
  margin-left: 6px;
}
</style>
