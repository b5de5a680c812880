<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '#game/core/text'
import { entriesOf, idsOf, objectionTo } from '#game/creation/legality'
import type { Limited } from '#game/creation/terms'
import { useCampaign } from '../../stores/campaign'
import RollField from '../RollField.vue'
import LegalSelect from './LegalSelect.vue'
import { useBuilder } from './store'

const { kind, none = '' } = defineProps<{ kind: Limited; dice: string; none?: string }>()
const campaign = useCampaign()
const builder = useBuilder()
const options = computed(() =>
  idsOf(campaign.book, kind).map((id) => ({
    id,
    name: entriesOf(campaign.book, kind)[id]?.name ?? none,
    objection: objectionTo(campaign.view, { ...builder.draft, [kind]: id }, kind),
  })),
)
</script>

<template>
  <div class="row choice">
    <LegalSelect
      :value="builder.draft[kind]"
      :label="capitalised(kind)"
      :options
      @commit="builder.choose({ [kind]: $event })"
    />
    <span class="dim small grow"><slot /></span>
    <RollField :label="kind" :dice @roll="builder.roll(kind, $event)" />
  </div>
</template>

<style scoped>
@container (max-width: 700px) {
  .choice {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 2px;
  }
  .grow {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
