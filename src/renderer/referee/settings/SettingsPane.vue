<script setup lang="ts">
import { computed } from 'vue'
import type { HouseRules } from '#game/core/schema'
import NumberField from '../../ui/NumberField.vue'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useSession } from '../stores/session'
import { READINGS } from './house-rules'
import CreationSettings from '../party/CreationSettings.vue'
import TirikeluSettings from '../tirikelu/TirikeluSettings.vue'
import BackupSettings from '../backups/BackupSettings.vue'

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
      <button
        v-for="theme in ['dark', 'light'] as const"
        :key="theme"
        class="button"
        :aria-pressed="session.about?.theme === theme"
        @click="ask('session.theme', theme)"
      >
        {{ theme === 'dark' ? 'Dark' : 'Light' }}
      </button>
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
        <label class="row"
          ><NumberField
            :value="rules.daysInWeek"
            label="Days in a week"
            :min="1"
            :max="30"
            @commit="change({ daysInWeek: $event })"
          />
          days in a week</label
        >
        <label class="row"
          ><NumberField
            :value="rules.daysInMonth"
            label="Days in a month"
            :min="1"
            :max="100"
            @commit="change({ daysInMonth: $event })"
          />
          days in a month</label
        >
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
