<script setup lang="ts">
import { Dices, Hammer, Monitor } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '#game/core/text'
import CreaturePicture from '../adventure/CreaturePicture.vue'
import SpawnForm from '../fight/SpawnForm.vue'
import LiveText from '../shell/LiveText.vue'
import { useCampaign } from '../stores/campaign'
import { useReply } from '../stores/reply'
import { useScreen } from '../stores/screen'
import { useSession } from '../stores/session'
import { useWorkshop } from '../workshop/store'
import CreatureFacts from './CreatureFacts.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const screen = useScreen()
const session = useSession()
const workshop = useWorkshop()
const entry = useReply('library.creature', () => id)
const shown = computed(
  () => session.view.scene === 'creature' && 'id' in session.stage.scene && session.stage.scene.id === id,
)

async function addToCard(): Promise<void> {
  if (await campaign.run('encounter.addBand', { creatureId: id })) screen.pane = 'encounter'
}
</script>

<template>
  <article v-if="entry" class="card stack scrolls" :aria-label="entry.creature.name">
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
      <button
        type="button"
        class="button"
        :aria-pressed="shown"
        @click="session.show(shown ? { kind: 'title' } : { kind: 'creature', id })"
      >
        <Monitor /> Show the players
      </button>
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
article {
  gap: 10px;
  padding: 16px;
  contain: strict;
}
.notes {
  white-space: pre-line;
}
.spawn {
  margin-top: auto;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
</style>
