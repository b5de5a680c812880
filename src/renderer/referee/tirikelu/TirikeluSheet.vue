<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { STAND_INS } from '#game/tirikelu/limits'
import TextField from '../../ui/TextField.vue'
import { editCharacter } from '../party/edit'
import PurseRow from '../party/PurseRow.vue'
import { useCampaign } from '../stores/campaign'
import PartTabs from './PartTabs.vue'
import PrintedSheet from './PrintedSheet.vue'
import SheetAttributes from './SheetAttributes.vue'
import SheetFavours from './SheetFavours.vue'
import SheetFightValues from './SheetFightValues.vue'
import SheetNotes from './SheetNotes.vue'
import SheetSkills from './SheetSkills.vue'
import SheetTraits from './SheetTraits.vue'

const PARTS = ['Favours and traits', 'Scores, skills and kit', 'In a fight', 'Notes'] as const

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const sheet = computed(() => campaign.state.tirikelu.sheets[character.id])
const part = ref<(typeof PARTS)[number]>(sheet.value ? 'Favours and traits' : 'In a fight')
const untyped = computed(
  () =>
    character.maxHp === STAND_INS.maxHp &&
    ATTRIBUTES.every((each) => character.scores[each] === STAND_INS.scores[each]),
)
const print = (): void => window.print()
</script>

<template>
  <article class="card pane" :aria-label="`${character.name}’s sheet`">
    <div class="row">
      <TextField
        class="name grow quiet"
        :value="character.name"
        label="Name"
        required
        @commit="editCharacter(character, { name: $event })"
      />
      <button v-if="untyped" class="chip gold" @click="part = 'In a fight'">Fight values still to type</button>
      <button v-if="sheet" class="button" @click="print"><Printer /> Print</button>
    </div>
    <PartTabs v-model="part" :parts="sheet ? PARTS : PARTS.slice(2)" label="Parts of the sheet">
      <SheetFightValues v-if="part === 'In a fight'" :character />
      <SheetNotes v-else-if="part === 'Notes' || !sheet" :character />
      <template v-else-if="part === 'Favours and traits'">
        <SheetFavours :id="character.id" :sheet />
        <SheetTraits :id="character.id" :sheet />
      </template>
      <template v-else>
        <SheetAttributes :id="character.id" :sheet />
        <PurseRow :character />
        <SheetSkills :id="character.id" :sheet />
      </template>
    </PartTabs>
    <Teleport v-if="sheet" to="body"><PrintedSheet :character :sheet /></Teleport>
  </article>
</template>

<style scoped>
.name {
  padding-left: 2px;
  font-size: 28px;
}
</style>
