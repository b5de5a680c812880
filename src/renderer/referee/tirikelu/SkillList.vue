<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Skill } from '#game/library/tirikelu/schema'
import { knownKindOf, newSkill } from '#game/tirikelu/skills'
import NumberField from '../../ui/NumberField.vue'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

/** `plain` leaves out the kinds, which matter only while a character is built. */
const { skills } = defineProps<{ skills: Skill[]; label: string; plain?: boolean }>()
const emit = defineEmits<{ change: [skills: Skill[]] }>()
const campaign = useCampaign()
const system = computed(() => campaign.book.tirikelu)
const typed = ref('')

const replace = (index: number, ...by: Skill[]): void =>
  emit('change', [...skills.slice(0, index), ...by, ...skills.slice(index + 1)])

function add(): void {
  const added = typed.value.split(/[,;]/).flatMap((entry) => {
    const [, name, level = 1] = /^(.+?)(?:[\s:+]+(\d+))?$/.exec(entry.trim()) ?? []
    return name ? newSkill(system.value, name, Number(level)) : []
  })
  replace(skills.length, ...added)
  typed.value = ''
}
</script>

<template>
  <div class="stack skills" role="group" :aria-label="label">
    <div v-for="(skill, index) in skills" :key="index" class="row">
      <span class="grow">{{ skill.name }}</span>
      <SelectField
        v-if="!plain"
        :model-value="skill.kind"
        :label="`Kind of ${skill.name}`"
        :options="entryOptions(Object.values(system.skillKinds))"
        :disabled="!!knownKindOf(system, skill.name)"
        @update:model-value="replace(index, { ...skill, kind: $event })"
      />
      <NumberField
        :value="skill.level"
        :label="`Level of ${skill.name}`"
        :max="999"
        @commit="replace(index, { ...skill, level: $event })"
      />
      <button class="icon-button" :aria-label="`Remove ${skill.name}`" @click="replace(index)"><X /></button>
    </div>
    <form class="row" @submit.prevent="add">
      <input
        v-model="typed"
        class="grow"
        required
        maxlength="1000"
        aria-label="Skills to add"
        placeholder="Name and level, as Potter 3"
      />
      <button class="button">Add</button>
    </form>
  </div>
</template>

<style scoped>
.skills {
  gap: 3px;
  font-size: 13px;
}
select {
  max-width: 45%;
}
</style>
