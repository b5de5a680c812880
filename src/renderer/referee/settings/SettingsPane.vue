<script setup lang="ts">
import { computed } from 'vue'
import type { HouseRules } from '#game/core/schema'
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import NumberField from '../../ui/NumberField.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { READINGS } from './house-rules'
import CreationSettings from '../party/CreationSettings.vue'
import TirikeluSettings from '../tirikelu/TirikeluSettings.vue'
import BackupSettings from '../backups/BackupSettings.vue'

const CALENDAR = [
  ['daysInWeek', 'week', 30],
  ['daysInMonth', 'month', 100],
] as const

const campaign = useCampaign()
const session = useSession()
const rules = computed(() => campaign.state.houseRules)
const change = (changes: Partial<HouseRules>) =>
  campaign.run('campaign.houseRules', { rules: { ...rules.value, ...changes } })
</script>

<template>
  <section class="pane" aria-label="Settings">
    <header>
      <h1>Settings</h1>
      <span class="dim end">Theme</span>
      <ChoiceButtons
        :model-value="session.about?.theme"
        :labels="{ dark: 'Dark', light: 'Light' }"
        @update:model-value="ask('session.theme', $event)"
      />
    </header>
    <div class="scrolls readings">
      <h2 class="caption">House rules, saved with this campaign</h2>
      <div v-for="({ title, options }, key) in READINGS" :key class="card stack" role="radiogroup" :aria-label="title">
        <h2>{{ title }}</h2>
        <label v-for="(text, value, index) in options" :key="value" class="row">
          <input type="radio" :name="key" :checked="rules[key] === value" @change="change({ [key]: value })" />
          <span>{{ text }} <span v-if="!index" class="chip">Default</span></span>
        </label>
      </div>
      <div class="card stack">
        <h2>Calendar</h2>
        <label v-for="[key, unit, max] in CALENDAR" :key class="row">
          <NumberField
            :value="rules[key]"
            :label="`Days in a ${unit}`"
            :min="1"
            :max
            @commit="change({ [key]: $event })"
          />
          days in a {{ unit }}
        </label>
      </div>
      <CreationSettings />
      <TirikeluSettings />
      <h2 class="caption">Safekeeping</h2>
      <BackupSettings class="whole" />
    </div>
  </section>
</template>

<style scoped>
.readings {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr));
  gap: 10px;
}
.caption,
.whole {
  grid-column: 1 / -1;
}
</style>
