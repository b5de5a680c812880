<script setup lang="ts">
import { computed } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { RANKS, SCORE_NAMES, type Rank } from '#game/library/tirikelu/terms'
import { MAX_SCORE } from '#game/tirikelu/limits'
import type { Sheet } from '#game/tirikelu/schema'
import { intelligenceOf, statOf } from '#game/tirikelu/scores'
import NumberField from '../../ui/NumberField.vue'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const CLANS = wordOptions(['none', ...RANKS] as const)

const { id, sheet } = defineProps<{ id: string; sheet: Sheet }>()
const campaign = useCampaign()
const intelligence = computed(() => intelligenceOf(campaign.state.tirikelu, sheet.scores))
const edit = (changes: Omit<CommandArgs<'tirikelu.edit'>, 'id'>) => campaign.run('tirikelu.edit', { id, ...changes })
const setClan = (clan: Rank | 'none') =>
  edit({ status: clan === 'none' ? null : { clan, lineage: sheet.status?.lineage ?? 'very low' } })
</script>

<template>
  <section class="stack" aria-label="Attributes">
    <div class="scores">
      <label v-for="(name, score) in SCORE_NAMES" :key="score" class="field">
        <span class="clipped" :title="name">{{ name }}</span>
        <NumberField
          :value="sheet.scores[score]"
          :label="name"
          :min="1"
          :max="MAX_SCORE"
          @commit="edit({ scores: { [score]: $event } })"
        />
      </label>
    </div>
    <div class="wrap standing">
      <label class="field">
        <span>Clan</span>
        <SelectField
          :model-value="sheet.status?.clan ?? 'none'"
          label="Clan status"
          :options="CLANS"
          @update:model-value="setClan"
        />
      </label>
      <label v-if="sheet.status" class="field">
        <span>Lineage</span>
        <SelectField
          :model-value="sheet.status.lineage"
          label="Lineage status"
          :options="wordOptions(RANKS)"
          @update:model-value="edit({ status: { ...sheet.status, lineage: $event } })"
        />
      </label>
      <span class="dim end">Size {{ statOf(sheet.scores, 'size') }} · Intelligence {{ intelligence }}</span>
    </div>
    <p v-for="rule in sheet.waived" :key="rule" class="dim small">You allowed: {{ rule }}</p>
  </section>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 6px;
}
.scores input {
  width: 100%;
  font-size: 20px;
  font-weight: 700;
}
.standing {
  align-items: end;
}
</style>
