<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Foe, Group } from '#game/combat/schema'
import { describeAttack } from '#game/library/stats'
import { labelOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const DEEDS = labelOptions({
  hit: 'It hits',
  critical: 'It critically hits',
  roll: 'It attacks, all rolled',
  faces: 'It turns to face',
})
const { foe, group } = defineProps<{ foe: Foe; group: Group }>()
const emit = defineEmits<{ done: [ran: boolean] }>()
const campaign = useCampaign()
const deed = ref<(typeof DEEDS)[number][0]>('hit')
const attack = ref(-1)
const attacks = computed(() => [
  [-1, 'with its usual attack'] as const,
  ...group.creature.attacks.map((each, index) => [index, describeAttack({ ...each, count: 1 }, group.hd)] as const),
])

async function against(targetId: string): Promise<void> {
  const chosen = attack.value < 0 ? undefined : attack.value
  const ran =
    deed.value === 'faces'
      ? campaign.run('foes.edit', { ids: [foe.id], facing: targetId })
      : campaign.run('foe.attack', { foeId: foe.id, targetId, outcome: deed.value, attack: chosen })
  emit('done', await ran)
}
</script>

<template>
  <div class="wrap">
    <SelectField v-model="deed" label="What it does" :options="DEEDS" />
    <button
      v-for="{ id, name, hp } in campaign.party"
      :key="id"
      class="button"
      :class="{ gold: foe.facing === id }"
      :title="foe.facing === id ? `It is facing ${name}` : name"
      :disabled="!hp"
      @click="against(id)"
    >
      <span class="clipped target">{{ name }}</span>
    </button>
    <SelectField v-if="attacks.length > 2" v-model="attack" label="With which attack" :options="attacks" />
  </div>
</template>

<style scoped>
.wrap {
  gap: 4px;
}
.target {
  max-width: 9cqw;
}
</style>
