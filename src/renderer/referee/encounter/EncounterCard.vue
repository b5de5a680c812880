<script setup lang="ts">
import { Bookmark, Plus, Swords } from '@lucide/vue'
import { RANGE_NAMES } from '#game/core/terms'
import { describeFaces } from '#game/dice/dice'
import { remindersOf } from '#game/encounters/card'
import type { Encounter } from '#game/encounters/schema'
import { labelOptions } from '../../ui/options'
import PopMenu from '../../ui/PopMenu.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import CreaturePicker from '../bestiary/CreaturePicker.vue'
import OddsChart from '../odds/OddsChart.vue'
import { useOdds } from '../odds/use-odds'
import ShowButton from '../shell/ShowButton.vue'
import { useCampaign } from '../stores/campaign'
import BandSection from './BandSection.vue'
import CardPart from './CardPart.vue'
import ReactionPart from './ReactionPart.vue'
import SwapButton from './SwapButton.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
defineEmits<{ mix: [] }>()
const campaign = useCampaign()
const odds = useOdds(() => encounter.id)
</script>

<template>
  <article class="card stack" aria-label="Encounter card">
    <p v-if="encounter.source" class="row">
      <span class="caption">
        {{ encounter.source.name }}{{ encounter.source.depth ? `, depth ${encounter.source.depth}` : '' }} · row
        {{ encounter.source.total }}
      </span>
      <SwapButton :source="encounter.source" />
    </p>
    <h2 v-if="encounter.scene" class="scene">
      {{ encounter.scene.value }} <span class="dim small">{{ describeFaces(encounter.scene.dice) }}</span>
    </h2>
    <BandSection v-for="band in encounter.bands" :key="band.id" :band :from-table="!!encounter.source" />
    <div class="wrap">
      <PopMenu label="Add a group" :width="320" align="start">
        <template #trigger
          ><button class="button"><Plus /> Add a group</button></template
        >
        <template #default="{ close }">
          <CreaturePicker @pick="campaign.run('encounter.addBand', { creatureId: $event.id }).then(close)" />
        </template>
      </PopMenu>
      <button class="button" @click="$emit('mix')"><Plus /> Mix in another roll</button>
      <TextField
        class="grow"
        :value="encounter.note"
        label="Note"
        placeholder="A note, for your eyes only"
        @commit="campaign.run('encounter.edit', { note: $event })"
      />
    </div>
    <p v-for="reminder in remindersOf(encounter)" :key="reminder" class="gold small">Remember: {{ reminder }}</p>
    <div v-if="encounter.bands.length" class="meeting">
      <CardPart
        label="Distance"
        :part="encounter.distance"
        fixed
        @lock="campaign.run('encounter.lock', { part: 'distance', locked: $event })"
      >
        <SelectField
          :model-value="encounter.distance.value"
          label="Distance"
          :options="labelOptions(RANGE_NAMES)"
          @update:model-value="campaign.run('encounter.edit', { distance: $event })"
        />
      </CardPart>
      <ReactionPart :encounter />
      <OddsChart v-if="campaign.party.length" :odds />
    </div>
    <div class="wrap outcomes">
      <button
        class="button primary"
        :disabled="!encounter.bands.length"
        :title="campaign.fight && 'Parks the current fight'"
        @click="campaign.run('encounter.fight', {})"
      >
        <Swords /> Fight <kbd aria-hidden="true">Enter</kbd>
      </button>
      <button
        v-if="campaign.fight"
        class="button"
        :disabled="!encounter.bands.length"
        @click="campaign.run('encounter.fight', { joining: true })"
      >
        Join the current fight
      </button>
      <ShowButton :scene="{ kind: 'encounter', id: encounter.id }" />
      <button class="button" @click="campaign.run('encounter.save', {})"><Bookmark /> Save for later</button>
      <button class="button" @click="campaign.run('encounter.pass', {})">Log it and move on</button>
    </div>
  </article>
</template>

<style scoped>
article {
  gap: 10px;
  padding: 12px 14px 6px;
}
.scene {
  font-size: 30px;
}
.scene span {
  font-family: var(--text);
  font-weight: 400;
}
.meeting {
  display: grid;
  grid-template-columns: 130px minmax(0, 1fr) minmax(0, 1.2fr);
  gap: 8px;
}
/* Within reach however long the card is. */
.outcomes {
  position: sticky;
  bottom: 0;
  margin-top: -8px;
  padding: 8px 0;
  background: var(--panel);
}
@container (max-width: 700px) {
  .meeting {
    grid-template-columns: 1fr;
  }
}
</style>
