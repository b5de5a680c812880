<script setup lang="ts">
import { computed, ref } from 'vue'
import { featureOf } from '#game/characters/party'
import { foesOf, isFoe, isStanding, nameOf } from '#game/combat/fight'
import { spellFacts, spellSummary } from '#game/library/magic/facts'
import type { Spell } from '#game/library/magic/schema'
import { mayLearn, sourcesOf, spellbookOf } from '#game/magic/spellbook'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import CastForm from './CastForm.vue'
import EntryCard from './EntryCard.vue'

const { spell, readerId } = defineProps<{ spell: Spell; readerId?: string }>()
const campaign = useCampaign()
const screen = useScreen()
const bodies = computed(() => [
  ...campaign.party,
  ...(campaign.fight ? foesOf(campaign.state, campaign.fight).filter(isStanding) : []),
])
const wantedId = ref(readerId)
const who = computed(
  () =>
    bodies.value.find(({ id }) => id === wantedId.value) ??
    campaign.party.find((each) => sourcesOf(campaign.state, each, spell.id).length) ??
    campaign.party.find((each) => mayLearn(campaign.book, each, spell)) ??
    campaign.party.find((each) => featureOf(campaign.book, each, 'spellcasting')) ??
    bodies.value[0],
)
/** Each casting starts afresh, lest dice typed for one be used again for the next. */
const casts = ref(0)
const ids = computed(() => ({ characterId: who.value?.id ?? '', spellId: spell.id }))
</script>

<template>
  <EntryCard :entry="spell" :summary="spellSummary(spell)" :facts="spellFacts(campaign.book, spell)">
    <template v-if="who">
      <div class="wrap">
        <span class="caption">Caster</span>
        <SelectField
          :model-value="who.id"
          label="Caster"
          :options="bodies.map((body) => [body.id, nameOf(campaign.state, body)])"
          @update:model-value="wantedId = $event"
        />
        <template v-if="!isFoe(who)">
          <span v-if="spellbookOf(campaign.state, who.id).known.includes(spell.id)" class="chip well">Knows it</span>
          <button v-else class="button" @click="campaign.run('spell.learn', ids)">
            {{ mayLearn(campaign.book, who, spell) ? 'Learn it' : 'Learn it, against the rules' }}
          </button>
          <button class="button" @click="campaign.run('scroll.give', ids)">Give a scroll</button>
        </template>
      </div>
      <CastForm
        v-if="!spell.inscribes"
        :key="`${who.id} ${casts}`"
        @done="casts++"
        :caster="who"
        :spell
        :aimed-at="screen.selection"
      />
    </template>
    <p v-else class="dim">Add characters in Party to learn and cast spells.</p>
  </EntryCard>
</template>

<style scoped>
select {
  max-width: 200px;
}
</style>
