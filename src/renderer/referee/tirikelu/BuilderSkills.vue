<script setup lang="ts">
import { computed } from 'vue'
import { kitOf } from '#game/tirikelu/finish'
import { describePurse, purseOf } from '#game/tirikelu/money'
import { mergeSkills, weaponsFor } from '#game/tirikelu/skills'
import { wordOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'
import SkillList from './SkillList.vue'

const campaign = useCampaign()
const builder = useBuilder()
const system = computed(() => campaign.book.tirikelu)
const kit = computed(() => new Set([...kitOf(builder.build), ...weaponsFor(system.value, builder.build.granted)]))
</script>

<template>
  <div>
    <h2 class="caption">Basic skills, and those from traits</h2>
    <ul class="wrap">
      <li
        v-for="{ name, level } in mergeSkills([...system.basicSkills, ...builder.build.granted])"
        :key="name"
        class="chip"
      >
        {{ name }} {{ level }}
      </li>
    </ul>
    <label class="row">
      <span class="grow">One free level, for those with no other weapon skill</span>
      <SelectField
        :model-value="builder.draft.firstWeapon"
        label="Free weapon skill"
        :options="[['', 'None'], ...wordOptions(system.firstWeapons)]"
        @update:model-value="campaign.run('tirikelu.draft', { firstWeapon: $event })"
      />
    </label>
    <h2 class="caption">Further skills</h2>
    <p class="dim small">Any that you allow from TIRIKELU, such as a priest’s or a sorcerer’s.</p>
    <SkillList
      :skills="builder.draft.skills"
      label="Further skills"
      @change="campaign.run('tirikelu.draft', { skills: $event })"
    />
    <h2 class="caption">Starts with</h2>
    <ul aria-label="Starting equipment">
      <li v-for="thing in kit" :key="thing">{{ thing }}</li>
      <li>Káitars: {{ describePurse(purseOf(builder.build)) }}</li>
    </ul>
  </div>
</template>

<style scoped>
h2:not(:first-child) {
  margin-top: 8px;
}
</style>
