<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { ATTRIBUTES } from '#game/core/terms'
import { STAND_INS } from '#game/tirikelu/limits'
import TabbedPanel from '../../ui/TabbedPanel.vue'
import TextField from '../../ui/TextField.vue'
import { editCharacter } from '../party/edit'
import PrintButton from '../party/print/PrintButton.vue'
import PurseRow from '../party/PurseRow.vue'
import SheetFate from '../party/SheetFate.vue'
import { useCampaign } from '../stores/campaign'
import PrintedSheet from './PrintedSheet.vue'
import SheetAttributes from './SheetAttributes.vue'
import SheetFavours from './SheetFavours.vue'
import SheetFightValues from './SheetFightValues.vue'
import SheetSkills from './SheetSkills.vue'
import SheetTraits from './SheetTraits.vue'

const TABS = { favours: 'Favours and traits', scores: 'Scores, skills and kit', fight: 'In a fight', notes: 'Notes' }

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const sheet = computed(() => campaign.state.tirikelu.sheets[character.id])
const tab = ref<keyof typeof TABS>(sheet.value ? 'favours' : 'fight')
const tabs = computed(() => (sheet.value ? TABS : ({ fight: TABS.fight, notes: TABS.notes } as typeof TABS)))
const untyped = computed(
  () =>
    character.maxHp === STAND_INS.maxHp &&
    ATTRIBUTES.every((each) => character.scores[each] === STAND_INS.scores[each]),
)
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="`${character.name}’s sheet`">
    <div class="row">
      <TextField
        class="name grow quiet"
        :value="character.name"
        label="Name"
        required
        @commit="editCharacter(character, { name: $event })"
      />
      <button v-if="untyped" class="chip gold" @click="tab = 'fight'">Fight values still to type</button>
      <PrintButton v-if="sheet"><PrintedSheet :character :sheet /></PrintButton>
    </div>
    <TabbedPanel v-model="tab" :tabs label="Parts of the sheet">
      <SheetFightValues v-if="tab === 'fight'" :character />
      <template v-else-if="tab === 'notes' || !sheet">
        <TextField
          :value="character.notes"
          label="Notes"
          :lines="8"
          placeholder="Notes, for your eyes only"
          @commit="editCharacter(character, { notes: $event })"
        />
        <SheetFate :character />
      </template>
      <template v-else-if="tab === 'favours'">
        <SheetFavours :id="character.id" :sheet />
        <SheetTraits :id="character.id" :sheet />
      </template>
      <template v-else>
        <SheetAttributes :id="character.id" :sheet />
        <PurseRow :character />
        <SheetSkills :id="character.id" :sheet />
      </template>
    </TabbedPanel>
  </article>
</template>

<style scoped>
.name {
  padding-left: 2px;
  font-size: 26px;
}
</style>
