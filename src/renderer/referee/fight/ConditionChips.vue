<script setup lang="ts">
import { EyeOff, X } from '@lucide/vue'
import { computed } from 'vue'
import { conditionTimesLeft, isBoon } from '#game/core/conditions'
import type { Body, Condition } from '#game/core/schema'
import { describeSpan } from '#game/core/time'
import { useCampaign } from '../stores/campaign'

defineProps<{ body: Body }>()
const campaign = useCampaign()
const timesLeft = computed(() => conditionTimesLeft(campaign.state))

function describe({ id, name }: Condition): string {
  const left = timesLeft.value.get(id)
  return left === undefined ? name : `${name} · ${left > 0 ? describeSpan(left) : 'this Round'}`
}
</script>

<template>
  <button
    v-for="condition in body.conditions"
    :key="condition.id"
    class="chip"
    :class="condition.secret ? 'secret' : isBoon(condition) ? 'armour' : 'hurt'"
    title="Click to end it"
    @click="campaign.run('condition.remove', { bodyId: body.id, id: condition.id })"
  >
    <EyeOff v-if="condition.secret" /> {{ describe(condition) }} <X />
  </button>
</template>
