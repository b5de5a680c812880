<script setup lang="ts">
import { Dices, Hammer } from '@lucide/vue'
import { capitalised } from '#game/core/text'
import CreaturePicture from '../adventure/CreaturePicture.vue'
import SpawnForm from '../fight/SpawnForm.vue'
import LiveText from '../shell/LiveText.vue'
import ShowButton from '../shell/ShowButton.vue'
import { useCampaign } from '../stores/campaign'
import { useReply } from '../stores/reply'
import { useScreen } from '../stores/screen'
import { useWorkshop } from '../workshop/store'
import CreatureFacts from './CreatureFacts.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const screen = useScreen()
const workshop = useWorkshop()
const entry = useReply('library.creature', () => id)

async function addToCard(): Promise<void> {
  if (await campaign.run('encounter.addBand', { creatureId: id })) screen.pane = 'encounter'
}
</script>

<template>
  <article v-if="entry" class="card entry stack scrolls" :aria-label="entry.creature.name">
    <CreatureFacts :creature="entry.creature" />
    <p v-if="entry.creature.houseRule" class="dim small"><b>House rule.</b> {{ entry.creature.houseRule }}</p>
    <p v-if="entry.creature.notes" class="secret notes"><LiveText :text="entry.creature.notes" /></p>
    <div class="wrap">
      <span class="caption">Habitat</span>
      {{ entry.creature.habitats.map(capitalised).join(', ') || 'Not given' }}
    </div>
    <div class="wrap">
      <span class="caption">Tables</span>
      <span v-for="{ tableId, name, totals } in entry.appearsIn" :key="tableId" class="chip"
        >{{ name }} {{ totals.join(', ') }}</span
      >
      <span v-if="!entry.appearsIn.length">In no encounter table</span>
    </div>
    <CreaturePicture :id />
    <SpawnForm
      :key="entry.creature.id"
      class="spawn"
      :creature="entry.creature.id"
      :sizes="entry.creature.hd"
      @added="screen.pane = 'fight'"
    >
      <button type="button" class="button" @click="addToCard"><Dices /> Add to the encounter</button>
      <ShowButton :scene="{ kind: 'creature', id }" />
      <button
        type="button"
        class="button"
        title="Make a copy of your own in the Workshop"
        @click="workshop.adapt('creatures', id)"
      >
        <Hammer /> Adapt
      </button>
    </SpawnForm>
  </article>
</template>

<style scoped>
.notes {
  white-space: pre-line;
}
.spawn {
  margin-top: auto;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
</style>
