<script setup lang="ts">
import { Shield } from '@lucide/vue'
import type { Band } from '#game/encounters/schema'
import type { HpMethod } from '#game/library/stats'
import NumberField from '../../ui/NumberField.vue'
import { useCampaign } from '../stores/campaign'

const { band } = defineProps<{ band: Band; armoured: boolean }>()
const campaign = useCampaign()
const edit = (member: { index: number; hp?: number; armour?: number }) =>
  campaign.run('encounter.editBand', { id: band.id, member })
const redo = (method: HpMethod) => campaign.run('encounter.rerollBand', { id: band.id, part: 'members', method })
</script>

<template>
  <div class="wrap">
    <span v-for="({ hp, armour }, index) in band.members.value" :key="index" class="row member">
      <NumberField :value="hp" :label="`HP of number ${index + 1}`" :min="1" @commit="edit({ index, hp: $event })" />
      <template v-if="armoured">
        <Shield class="armour" />
        <NumberField
          class="armour quiet"
          :value="armour"
          :label="`Armour of number ${index + 1}`"
          @commit="edit({ index, armour: $event })"
        />
      </template>
    </span>
    <button class="link dim small end" @click="redo('typical')">Typical</button>
    <button class="link dim small" @click="redo('maximum')">Maximum</button>
  </div>
</template>

<style scoped>
.member {
  gap: 1px;
}
.member input {
  width: 44px;
  padding: 0;
  font-weight: 700;
}
.member input.armour {
  width: 26px;
}
</style>
