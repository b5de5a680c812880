<script setup lang="ts">
import { computed } from 'vue'
import { signed } from '#game/core/text'
import type { Trait } from '#game/library/tirikelu/schema'
import { buildOf } from '#game/tirikelu/build'
import { clashesOf } from '#game/tirikelu/restrictions'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'
import TraitPurchase from './TraitPurchase.vue'

const { trait } = defineProps<{ trait: Trait }>()
const campaign = useCampaign()
const builder = useBuilder()
const places = computed(() => builder.draft.traits.flatMap(({ id }, index) => (id === trait.id ? index : [])))
const forced = computed(() => builder.build.forced === trait)
const taken = computed(() => places.value.length > 0 || forced.value)

/** What taking it would newly break. */
const clash = computed(() => {
  if (taken.value) return undefined
  const known = clashesOf(builder.build)
  const traits = [...builder.draft.traits, { id: trait.id }]
  return clashesOf(buildOf(campaign.view, { ...builder.draft, traits })).find((each) => !known.includes(each))
})

const take = () => campaign.run('tirikelu.take', { id: trait.id })
const drop = (index: number) => campaign.run('tirikelu.drop', { index })

function toggle(): void {
  const last = places.value.at(-1)
  void (last === undefined ? take() : drop(last))
}
</script>

<template>
  <li class="stack" :class="{ taken, dim: clash }">
    <button
      class="offer"
      :aria-label="trait.name"
      :aria-pressed="taken"
      :disabled="forced && !places.length"
      :title="[clash, trait.text].join(' ').trim()"
      @click="toggle"
    >
      <span class="row">
        <b class="grow">{{ trait.name }}{{ trait.starred ? ' ★' : '' }}</b>
        <span v-if="places.length > 1" class="small">× {{ places.length }}</span>
        <span class="chip" :class="trait.cost < 0 ? 'well' : 'gold'">{{ signed(-trait.cost) }}</span>
      </span>
      <span v-if="clash" class="clash clipped small">{{ clash.split(':')[0] }}</span>
      <span class="text dim small">{{ trait.text }}</span>
    </button>
    <TraitPurchase v-for="index in places" :key="index" :trait :index />
    <button v-if="taken && trait.aptitude" class="button" @click="take">Buy {{ trait.name }} again</button>
  </li>
</template>

<style scoped>
li {
  gap: 4px;
  margin-bottom: 2px;
  padding: 5px 7px;
  border: 1px solid transparent;
  border-radius: 7px;
  font-size: 13px;
}
li:hover,
.taken {
  background: var(--raised);
}
.taken {
  border-color: var(--gold);
}
.offer:disabled {
  opacity: 1;
}
b {
  font-weight: 600;
}
.dim b {
  font-weight: 400;
}
.clash {
  display: block;
  font-style: italic;
}
/* It takes a line from the text, so that the list stays still under the pointer. */
.clash + .text {
  -webkit-line-clamp: 1;
}
.text {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.taken .text,
.offer:focus-visible .text {
  -webkit-line-clamp: unset;
}
</style>
