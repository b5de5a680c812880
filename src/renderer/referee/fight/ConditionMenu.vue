<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import type { ConditionRule } from '#game/core/effects'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import SpanField from '../time/SpanField.vue'

const campaign = useCampaign()
const screen = useScreen()
const open = ref(false)
const timed = ref(false)
const rounds = ref(1)
const secret = ref(false)
const name = ref('')

async function add(rule: ConditionRule): Promise<void> {
  const changes = { ...(timed.value && { rounds: rounds.value }), ...(secret.value && { secret: true as const }) }
  if (await campaign.run('condition.add', { targets: screen.selection, rule: { ...rule, ...changes } }))
    open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" label="Add a condition" :width="360" align="start">
    <template #trigger
      ><button class="button"><Plus /> Condition</button></template
    >
    <div class="row">
      <CheckField v-model="timed">{{ timed ? 'Lasts' : 'Ends by itself after a while' }}</CheckField>
      <SpanField v-if="timed" v-model="rounds" />
    </div>
    <CheckField v-model="secret">Secret from the players</CheckField>
    <div class="wrap">
      <button v-for="rule in campaign.book.conditions" :key="rule.name" class="button" @click="add(rule)">
        {{ rule.name }}
      </button>
    </div>
    <form class="row" @submit.prevent="add({ name })">
      <input
        v-model="name"
        class="grow"
        required
        maxlength="120"
        placeholder="Something else"
        aria-label="Another condition"
      />
      <button class="button">Add</button>
    </form>
  </PopMenu>
</template>
