<script setup lang="ts">
import { Bookmark, BookmarkCheck, Handshake, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { publicText } from '#game/generators/public-text'
import type { GeneratorEntry } from '#game/generators/registry'
import type { Generated } from '#game/generators/schema'
import { ITEM_KINDS } from '#game/library/magic/entries'
import TextField from '../../ui/TextField.vue'
import WhoMenu from '../party/WhoMenu.vue'
import ShowButton from '../shell/ShowButton.vue'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useNotices } from '../stores/notices'
import { useScreen } from '../stores/screen'
import ResultPart from './ResultPart.vue'

const { result, entry } = defineProps<{ result: Generated; entry?: GeneratorEntry }>()
const campaign = useCampaign()
const library = useLibrary()
const screen = useScreen()

const kept = computed(() => result.keptAt !== undefined)
const hasCreatures = computed(() => entry?.isPerson || result.parts.some(({ creatures }) => creatures))
const item = computed(() =>
  library.listings.find(({ kind, name }) => name === result.parts[0]?.text && ITEM_KINDS.some((each) => each === kind)),
)

async function makeEncounter(): Promise<void> {
  if (await campaign.run('generator.encounter', { id: result.id })) screen.pane = 'encounter'
}

async function makeAllies(): Promise<void> {
  if (await campaign.run('generator.allies', { id: result.id }))
    useNotices().tell('They are in the Party pane, among the hirelings and allies.')
}
</script>

<template>
  <article class="card stack" aria-label="Result">
    <TextField
      v-if="kept || result.parts.length > 1"
      class="quiet name"
      :value="result.title"
      label="Title"
      required
      @commit="campaign.run('generator.edit', { id: result.id, title: $event })"
    />
    <div>
      <ResultPart v-for="part in result.parts" :key="part.id" :result :part />
    </div>
    <TextField
      v-if="kept"
      :value="result.note"
      label="Note"
      placeholder="A note, which the players never see"
      :lines="1"
      @commit="campaign.run('generator.edit', { id: result.id, note: $event })"
    />
    <footer class="wrap">
      <span v-if="kept" class="chip well"><BookmarkCheck /> Kept</span>
      <button v-else class="button" @click="campaign.run('generator.keep', { id: result.id })">
        <Bookmark /> Keep
      </button>
      <ShowButton :scene="{ kind: 'text', ...publicText(result, entry?.name ?? '') }" />
      <WhoMenu
        v-if="item"
        label="Give to"
        :about="item.name"
        @pick="$event && campaign.run('magic.giveItem', { characterId: $event, id: item.id })"
      />
      <template v-if="hasCreatures">
        <button class="button" @click="makeEncounter"><Swords /> Make an encounter</button>
        <button class="button" @click="makeAllies"><Handshake /> Make allies</button>
      </template>
    </footer>
  </article>
</template>

<style scoped>
article {
  gap: 6px;
  padding-top: 8px;
  border-color: var(--gold);
}
.name {
  margin-left: -8px;
}
</style>
