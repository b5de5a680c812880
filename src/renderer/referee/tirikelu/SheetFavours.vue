<script setup lang="ts">
import { ref } from 'vue'
import { dayOf } from '#game/core/time'
import type { Favour, Sheet } from '#game/tirikelu/schema'
import CheckField from '../../ui/CheckField.vue'
import RollField from '../party/RollField.vue'
import { useCampaign } from '../stores/campaign'

const { id } = defineProps<{ id: string; sheet: Sheet }>()
const campaign = useCampaign()
const name = ref('')
const owing = ref(false)

const isUncertain = ({ traitId = '' }: Favour): boolean => !!campaign.book.tirikelu.traits[traitId]?.favour?.percent
const spend = (favour: Favour, faces?: number[]) => campaign.run('favour.spend', { id, favourId: favour.id }, faces)

async function add(): Promise<void> {
  if (await campaign.run('favour.add', { id, name: name.value, owed: owing.value })) name.value = ''
}
</script>

<template>
  <section class="stack" aria-label="Favours">
    <h2 class="caption">Favours</h2>
    <ul class="stack">
      <li v-for="favour in sheet.favours" :key="favour.id" class="row">
        <span class="chip" :class="favour.owed ? 'hurt' : 'well'">{{ favour.owed ? 'Owes' : 'Can ask' }}</span>
        <span class="grow">
          {{ favour.name }} <span class="dim small">since day {{ dayOf(favour.since) }}</span>
        </span>
        <RollField v-if="isUncertain(favour)" :label="favour.name" dice="d100" @roll="spend(favour, $event)"
          >Spend</RollField
        >
        <button v-else class="button" @click="spend(favour)">{{ favour.owed ? 'Repaid' : 'Spend' }}</button>
      </li>
    </ul>
    <form class="wrap" @submit.prevent="add">
      <input
        v-model="name"
        class="grow"
        required
        maxlength="120"
        aria-label="Favour to add"
        placeholder="A favour earned in play"
      />
      <CheckField v-model="owing">Owed by them</CheckField>
      <button class="button">Add</button>
    </form>
  </section>
</template>

<style scoped>
.stack {
  gap: 4px;
  font-size: 13px;
}
</style>
