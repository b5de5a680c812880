<script setup lang="ts">
import { CircleCheck, Info, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural, signed } from '#game/core/text'
import { SCORES } from '#game/library/tirikelu/terms'
import { finalRolls } from '#game/tirikelu/finish'
import { MAX_TRAITS } from '#game/tirikelu/limits'
import { cautionsOf, problemsOf } from '#game/tirikelu/restrictions'
import { fitScores } from '#game/tirikelu/scores'
import { describeStatus } from '#game/tirikelu/status'
import { numbersIn } from '../../ui/options'
import { useCampaign } from '../stores/campaign'
import { useBuilder } from './builder-store'

defineEmits<{ finish: [anyway: boolean, faces: number[]]; cancel: [] }>()
const campaign = useCampaign()
const builder = useBuilder()
const problems = computed(() => problemsOf(builder.build))
const faces = ref('')

/** Bought scores as the traits would have them, if that differs. */
const fitted = computed(() => {
  const { draft, traits } = builder.build
  const scores = fitScores(draft.scores, traits)
  return draft.method === 'bought' && SCORES.some((score) => scores[score] !== draft.scores[score]) ? scores : undefined
})
</script>

<template>
  <section class="stack ledger" aria-label="Points ledger">
    <div role="status">
      <h2 :class="builder.build.left < 0 ? 'hurt' : 'gold'">
        {{ plural(Math.abs(builder.build.left), 'point') }} {{ builder.build.left < 0 ? 'over' : 'left' }}
      </h2>
      <p class="dim small">
        {{ builder.build.slotted.length }} of {{ MAX_TRAITS }} traits. {{ describeStatus(builder.build.status) }}.
      </p>
    </div>
    <div class="stack scrolls grow" tabindex="0">
      <ul class="notes small" aria-label="Rules">
        <li v-for="problem in problems" :key="problem" class="hurt"><TriangleAlert /> {{ problem }}</li>
        <li v-if="!problems.length" class="well"><CircleCheck /> Within the rules</li>
        <li v-for="caution in cautionsOf(builder.build)" :key="caution" class="dim"><Info /> {{ caution }}</li>
      </ul>
      <button v-if="fitted" class="button" @click="campaign.run('tirikelu.draft', { scores: fitted })">
        Fit the scores to the traits
      </button>
      <table>
        <tbody>
          <tr v-for="({ label, points }, index) in builder.build.ledger" :key="index">
            <td>{{ label }}</td>
            <td class="points">
              <b>{{ signed(points) }}</b>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <label class="field">
      <span>Still to roll: {{ finalRolls(builder.build).join(', ') }}</span>
      <input v-model="faces" aria-label="Dice rolled by hand" placeholder="Dice by hand, if any" />
    </label>
    <div class="wrap">
      <button
        class="button grow"
        :class="{ primary: !problems.length }"
        @click="$emit('finish', !!problems.length, numbersIn(faces))"
      >
        {{ problems.length ? 'Allow it anyway' : 'Add to the party' }}
      </button>
      <button class="button" @click="$emit('cancel')">Cancel</button>
    </div>
  </section>
</template>

<style scoped>
.ledger {
  min-height: 0;
  padding-left: 12px;
  border-left: 1px solid var(--line);
  font-size: 13px;
}
h2 {
  font-size: 28px;
}
.notes li {
  display: flex;
  gap: 6px;
  margin-bottom: 4px;
}
td {
  padding: 2px;
}
.points {
  text-align: right;
}
.button.grow {
  flex: 1 0 auto;
}
</style>
