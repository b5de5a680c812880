<script setup lang="ts">
import { Tent } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { checksEachTurn } from '#game/campaign/clock'
import { previewRest, REST_MINUTES, type Rest } from '#game/characters/rest'
import { describeClock, TURN } from '#game/core/time'
import CheckField from '../../ui/CheckField.vue'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const open = ref(false)
const length = ref<Rest>('rest')
const safe = ref(false)
watch(open, () => (safe.value = !!campaign.state.place.safe))
const checked = computed(() =>
  checksEachTurn({ ...campaign.state, place: { ...campaign.state.place, safe: undefined } }),
)

function rest(): void {
  open.value = false
  void campaign.run('time.rest', { length: length.value, safe: safe.value })
}
</script>

<template>
  <PopMenu v-model:open="open" label="Rest" :width="380">
    <template #trigger>
      <button class="button"><Tent class="optional" /> Rest</button>
    </template>
    <div class="row">
      <ChoiceButtons v-model="length" :labels="{ rest: 'An hour', sleep: 'A night' }" />
      <span class="dim">until {{ describeClock(campaign.state.clock + REST_MINUTES[length]) }}</span>
    </div>
    <h3 v-if="campaign.party.length" class="caption">What returns</h3>
    <table>
      <tbody>
        <tr v-for="character in campaign.party" :key="character.id">
          <th scope="row">{{ character.name }}</th>
          <td>{{ previewRest(campaign.view, character, length).join(', ') || 'nothing' }}</td>
        </tr>
      </tbody>
    </table>
    <CheckField v-if="checked" v-model="safe">
      A safe place <span class="dim">(or {{ REST_MINUTES[length] / TURN }} encounter checks)</span>
    </CheckField>
    <button class="button primary" @click="rest">{{ length === 'rest' ? 'Rest for an hour' : 'Sleep' }}</button>
  </PopMenu>
</template>
