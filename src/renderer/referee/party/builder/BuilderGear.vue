<script setup lang="ts">
import { computed } from 'vue'
import { isTrainedFor, loadOf } from '#game/characters/equipment'
import { gearOnOffer, packsOf, takesBoth } from '#game/creation/outfit'
import { describeGear, describeOutfit } from '#game/library/creation/describe'
import CheckField from '../../../ui/CheckField.vue'
import NumberField from '../../../ui/NumberField.vue'
import { useCampaign } from '../../stores/campaign'
import RollField from '../RollField.vue'
import LegalSelect from './LegalSelect.vue'
import { useBuilder } from './store'

const campaign = useCampaign()
const builder = useBuilder()
const load = computed(() => loadOf(builder.sheet))
const offer = (choice: string) =>
  gearOnOffer(campaign.book, choice).map((gear) => ({
    id: gear.id,
    name: `${gear.name} ${describeGear(gear)}`,
    objection: !isTrainedFor(campaign.book, builder.sheet, gear) && 'Untrained',
  }))
</script>

<template>
  <div v-for="(kit, index) in builder.calling?.kits" :key="kit.id" class="row">
    <button
      class="button"
      :aria-pressed="builder.draft.kit === kit.id"
      @click="campaign.run('draft.outfit', { kit: kit.id })"
    >
      {{ kit.name }}
    </button>
    <span class="dim small grow">{{ describeOutfit(campaign.book, kit) }}.</span>
    <RollField v-if="!index" label="equipment" @roll="builder.roll('gear')" />
  </div>
  <div class="wrap">
    <span class="dim">{{ takesBoth(campaign.view) ? 'and' : 'or' }}</span>
    <button
      v-for="pack in packsOf(campaign.book)"
      :key="pack.id"
      class="button"
      :title="describeOutfit(campaign.book, pack)"
      :aria-pressed="builder.draft.pack === pack.id"
      @click="campaign.run('draft.outfit', { pack: pack.id })"
    >
      {{ pack.name }}
    </button>
  </div>
  <template v-if="builder.draft.gear">
    <div class="row">
      <h4 class="caption">Carrying {{ load.carried }} of {{ load.limit }}</h4>
      <span class="dim small">What is not ticked is stored.</span>
      <label class="row end">
        <NumberField
          :value="builder.draft.kaitars ?? 0"
          label="Káitars"
          @commit="builder.choose({ kaitars: $event })"
        />
        káitars
      </label>
    </div>
    <ul aria-label="Starting gear">
      <li v-for="{ item, choice, left } in builder.draft.gear" :key="item.id" class="row">
        <CheckField
          :model-value="!left"
          @update:model-value="campaign.run('draft.item', { itemId: item.id, left: !$event })"
        >
          {{ choice ? campaign.book.gearChoices[choice]?.name : item.name }}
          <span v-if="!choice" class="dim">{{ describeGear(item) }}</span>
        </CheckField>
        <LegalSelect
          v-if="choice"
          class="end"
          :value="item.gearId"
          :label="`Which ${campaign.book.gearChoices[choice]?.name.toLowerCase()}`"
          :options="offer(choice)"
          @commit="campaign.run('draft.item', { itemId: item.id, gearId: $event })"
        />
      </li>
    </ul>
  </template>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
  gap: 2px 14px;
  font-size: 12px;
}
li {
  min-height: 28px;
}
li select {
  width: 130px;
  padding-inline: 2px;
}
</style>
