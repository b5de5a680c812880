<script setup lang="ts">
import { withTraits } from '#game/tirikelu/build'
import type { Sheet } from '#game/tirikelu/schema'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import TraitChance from './TraitChance.vue'

defineProps<{ id: string; sheet: Sheet }>()
const campaign = useCampaign()
</script>

<template>
  <section v-if="sheet.traits.length" aria-label="Traits">
    <h2 class="caption">Traits</h2>
    <ul class="stack">
      <li v-for="{ trait, detail, ended } in withTraits(campaign.book.tirikelu, sheet.traits)" :key="trait.id">
        <div class="row">
          <b :class="{ dim: ended }">{{ trait.name }}</b>
          <TextField
            v-if="trait.detail"
            class="quiet grow"
            :value="detail"
            :label="`${trait.name}: ${trait.detail.label.toLowerCase()}`"
            :placeholder="`${trait.detail.label}…`"
            @commit="campaign.run('tirikelu.trait', { id, traitId: trait.id, detail: $event })"
          />
          <CheckField
            class="end dim small"
            :model-value="ended"
            title="An ended trait brings no more chances, favours or reminders"
            @update:model-value="campaign.run('tirikelu.trait', { id, traitId: trait.id, ended: $event })"
          >
            Ended
          </CheckField>
        </div>
        <template v-if="!ended">
          <p class="dim">{{ trait.text }}</p>
          <TraitChance v-if="trait.chance" :id :trait :chance="trait.chance" />
        </template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding: 4px 10px 8px;
  border-radius: 8px;
  background: var(--raised);
  font-size: 13px;
}
li > .row {
  min-height: 28px;
}
</style>
