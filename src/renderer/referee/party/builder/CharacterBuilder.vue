<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '#game/core/text'
import { PART_NAMES } from '#game/creation/terms'
import { describeClan, describeDeity, describeScores, describeWorship } from '#game/library/creation/describe'
import TextField from '../../../ui/TextField.vue'
import { useCampaign } from '../../stores/campaign'
import { useMainAction } from '../../stores/screen'
import RollField from '../RollField.vue'
import { useParty } from '../store'
import BuilderChoice from './BuilderChoice.vue'
import BuilderGear from './BuilderGear.vue'
import BuilderLanguages from './BuilderLanguages.vue'
import BuilderName from './BuilderName.vue'
import BuilderPicks from './BuilderPicks.vue'
import BuilderScores from './BuilderScores.vue'
import BuilderStep from './BuilderStep.vue'
import { useBuilder } from './store'

const campaign = useCampaign()
const party = useParty()
const builder = useBuilder()
const clan = computed(() => campaign.book.clans[builder.draft.clan ?? ''])
const deity = computed(() => campaign.book.deities[builder.draft.deity ?? ''])
const finish = () =>
  party.welcome('made', () =>
    campaign.run('draft.finish', { override: builder.problems.length > 0 }, builder.spellDie ? [builder.spellDie] : []),
  )

useMainAction(() => {
  const [next] = builder.open
  if (next) return { label: `roll the ${PART_NAMES[next]}`, run: () => builder.roll(next) }
  // Overriding a rule takes a deliberate press.
  return builder.problems.length ? undefined : { label: 'add to the party', run: finish }
})
</script>

<template>
  <section class="card pane" aria-label="Character builder">
    <ol class="scrolls grow">
      <BuilderStep title="Species" :parts="['species']">
        <BuilderChoice kind="species" dice="d10">{{ builder.origin?.about }}</BuilderChoice>
      </BuilderStep>
      <BuilderStep title="Attributes" :parts="['scores', 'bonus']">
        <BuilderScores>2d6+3 in order{{ builder.origin ? `: ${describeScores(builder.origin)}` : '' }}.</BuilderScores>
      </BuilderStep>
      <BuilderStep title="Clan" :parts="['clan']">
        <BuilderChoice kind="clan" dice="d100" none="None: a foreigner">
          <template v-if="clan">
            {{ describeClan(clan) }}. {{ clan.business }}. Worships {{ describeWorship(campaign.book, clan) }}.
          </template>
        </BuilderChoice>
      </BuilderStep>
      <BuilderStep title="Deity" :parts="['deity']">
        <BuilderChoice kind="deity" dice="d20" none="Gods of their own">
          <template v-if="deity">{{ describeDeity(campaign.book, deity) }}. {{ deity.about }}</template>
        </BuilderChoice>
      </BuilderStep>
      <BuilderStep title="Class" :parts="['class', 'pick', 'hp']">
        <BuilderChoice kind="class" dice="d8">
          <template v-if="builder.calling">{{ builder.calling.about }} {{ builder.sheet.maxHp }} HP.</template>
        </BuilderChoice>
        <BuilderPicks />
      </BuilderStep>
      <BuilderStep title="Background" :parts="['background']">
        <div class="row">
          <TextField
            class="grow"
            :value="builder.draft.background ?? ''"
            label="Background"
            maxlength="1000"
            placeholder="One sentence: who they are, or why they adventure"
            @commit="builder.choose({ background: $event })"
          />
          <RollField
            label="background"
            :dice="`d${campaign.book.backgrounds.length}`"
            @roll="builder.roll('background', $event)"
          />
        </div>
      </BuilderStep>
      <BuilderStep title="Languages" :parts="['passes', 'languages']"><BuilderLanguages /></BuilderStep>
      <BuilderStep title="Equipment" :parts="['gear']"><BuilderGear /></BuilderStep>
      <BuilderStep title="Name" :parts="['name']"><BuilderName /></BuilderStep>
    </ol>
    <footer class="wrap">
      <button class="button" :disabled="!campaign.state.draft" @click="campaign.run('draft.discard', {})">
        Start again
      </button>
      <span class="dim small grow clipped">{{
        builder.missing.length ? `To settle: ${listed(builder.missing.map((part) => PART_NAMES[part]))}` : ''
      }}</span>
      <button class="button" :disabled="!builder.open.length" @click="campaign.run('draft.rollRest', {})">
        <Dices /> Roll the rest
      </button>
      <button class="button primary" :disabled="builder.missing.length > 0" @click="finish">
        {{ builder.problems.length ? 'Allow it, and add to the party' : 'Add to the party' }}
      </button>
    </footer>
  </section>
</template>

<style scoped>
section {
  gap: 0;
  padding: 0;
  overflow: hidden;
  font-size: 13px;
}
ol {
  counter-reset: step;
}
footer {
  padding: 8px 12px;
  border-top: 1px solid var(--line);
}
</style>
