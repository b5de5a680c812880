<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Character } from '#game/characters/schema'
import { testFor, type Reason } from '#game/characters/tests'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import { capitalised } from '#game/core/text'
import { knacksOf } from '#game/magic/abilities'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import TargetNumber from './TargetNumber.vue'

const OTHERS = (['advantage', 'disadvantage'] as const).map((edge) => ({ edge, why: 'Circumstances', when: '' }))
const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const open = ref(false)
const ticked = ref<number[]>([])
const hd = ref<number | ''>('')
watch(open, () => ((ticked.value = []), (hd.value = '')))

const knacks = computed(() => [...knacksOf(campaign.book, character), ...OTHERS])
const stakes = computed(() => ({
  reasons: knacks.value.flatMap(({ edge, why }, index): Reason[] =>
    ticked.value.includes(index) ? [{ edge, why }] : [],
  ),
  hd: hd.value || undefined,
}))

async function call(attribute: Attribute): Promise<void> {
  if (await campaign.run('character.test', { characterId: character.id, attribute, ...stakes.value }))
    open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" :label="`Test for ${character.name}`" :width="440" align="start">
    <template #trigger
      ><button class="button"><Dices /> Test</button></template
    >
    <div class="attributes">
      <button
        v-for="attribute in ATTRIBUTES"
        :key="attribute"
        class="button"
        :aria-label="`Test ${attribute}`"
        @click="call(attribute)"
      >
        <span class="caption">{{ attribute }}</span>
        <TargetNumber :test="testFor(campaign.book, character, { attribute, ...stakes })" :label="attribute" />
      </button>
    </div>
    <h3 class="caption">Tick first what applies</h3>
    <label v-for="({ edge, why, when }, index) in knacks" :key="index" class="row">
      <input v-model="ticked" type="checkbox" :value="index" />
      <span>
        <span :class="edge === 'advantage' ? 'well' : 'hurt'">{{ capitalised(edge) }}:</span> {{ why }}
        <span v-if="when" class="dim small">({{ when }})</span>
      </span>
    </label>
    <label class="row dim">Opponent’s HD, if any <input v-model.number="hd" type="number" min="1" max="100" /></label>
  </PopMenu>
</template>

<style scoped>
.attributes {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 4px;
}
.attributes .button {
  flex-direction: column;
  gap: 0;
  justify-content: start;
  min-height: 62px;
  padding: 2px 0;
}
.attributes :deep(.target-number) {
  cursor: inherit;
}
</style>
