<script setup lang="ts">
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { canBeCompleted } from '#game/creation/legality'
import { LIMITED, type Start } from '#game/creation/terms'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import LimitMenu from './LimitMenu.vue'

const STARTS: Record<Start, string> = {
  open: 'Anyone, from anywhere',
  clan: 'All of one clan',
  temple: 'All of one temple',
  legion: 'All of one legion',
  boat: 'Fresh off the boat',
}

const campaign = useCampaign()
const library = useLibrary()
const start = computed(() => campaign.state.start)
const set = (wanted: CommandArgs<'start.set'>) => campaign.run('start.set', wanted)
const offer = (entries: Record<string, { id: string; name: string }>) => [
  ['', 'Choose…'] as const,
  ...entryOptions(Object.values(entries)),
]
</script>

<template>
  <section class="card stack" aria-label="New characters">
    <h2>New characters</h2>
    <div class="stack" role="radiogroup" aria-label="Starting point">
      <label v-for="(text, kind) in STARTS" :key="kind" class="row">
        <input type="radio" name="start" :checked="start.kind === kind" @change="set({ kind })" /> {{ text }}
      </label>
    </div>
    <SelectField
      v-if="start.kind === 'clan'"
      :model-value="start.clan ?? ''"
      label="Their clan"
      :options="offer(campaign.book.clans)"
      @update:model-value="set({ kind: 'clan', clan: $event || undefined })"
    />
    <SelectField
      v-else-if="start.kind === 'temple'"
      :model-value="start.deity ?? ''"
      label="Their temple"
      :options="offer(campaign.book.deities)"
      @update:model-value="set({ kind: 'temple', deity: $event || undefined })"
    />
    <template v-else-if="start.kind === 'legion'">
      <TextField
        :value="start.legion ?? ''"
        label="Their legion"
        list="legions"
        placeholder="One of the book’s, or your own"
        @commit="set({ kind: 'legion', legion: $event.trim() || undefined })"
      />
      <datalist id="legions">
        <option
          v-for="{ id, name } in library.listings.filter(({ kind }) => kind === 'legion')"
          :key="id"
          :value="name"
        />
      </datalist>
      <p v-if="start.devotion" class="dim small">
        Its recruits follow {{ start.devotion.map((id) => campaign.book.deities[id]?.name).join(' or ') }}.
      </p>
    </template>
    <template v-else-if="start.kind === 'boat'">
      <p class="dim small">
        Barbarians, Scouts and Shamans with foreign coin. For three months they test INT to manage difficult Tsolyáni.
      </p>
      <button class="button" @click="set({ kind: 'boat' })">Count the three months from today</button>
    </template>
    <div class="wrap"><span class="dim">Allow</span><LimitMenu v-for="kind in LIMITED" :key="kind" :kind /></div>
    <p v-if="!canBeCompleted(campaign.view, {})" class="hurt">No character can meet all these limits.</p>
  </section>
</template>
