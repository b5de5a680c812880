<script setup lang="ts">
import { computed } from 'vue'
import { choosesNative, nativeOf } from '#game/creation/draft'
import { languageObjection } from '#game/creation/legality'
import { useCampaign } from '../../stores/campaign'
import RollField from '../RollField.vue'
import LegalSelect from './LegalSelect.vue'
import { useBuilder } from './store'

const campaign = useCampaign()
const builder = useBuilder()
const tests = computed(() => 3 * (builder.calling?.languageTests ?? 1))
const known = computed(() => builder.draft.languages ?? [])
const languages = computed(() => Object.values(campaign.book.languages))
const optionsAt = (place: number) =>
  languages.value
    .filter(({ id }) => id === known.value[place] || !known.value.includes(id))
    .map((each) => ({ ...each, objection: languageObjection(campaign.book, builder.draft, each.id) }))

const setPasses = (passes: number) => builder.choose({ passes, languages: known.value.slice(0, passes) })
const learn = (place: number, id: string) => builder.choose({ languages: known.value.toSpliced(place, 1, id) })
</script>

<template>
  <div class="row">
    <span class="row passes" role="group" aria-label="Tests passed">
      <button
        v-for="count in tests + 1"
        :key="count"
        class="button"
        :aria-label="`${count - 1} passed`"
        :aria-pressed="builder.draft.passes === count - 1"
        @click="setPasses(count - 1)"
      >
        {{ count - 1 }}
      </button>
    </span>
    <span class="dim small grow">
      passed, of INT {{ builder.sheet.scores.INT }}, PSY {{ builder.sheet.scores.PSY }} and CHA
      {{ builder.sheet.scores.CHA }}{{ tests > 3 ? ', twice each' : '' }}.
    </span>
    <RollField label="language tests" :dice="`${tests}d20`" @roll="builder.roll('passes', $event)" />
  </div>
  <div v-if="!builder.awaited('languages')" class="wrap">
    <LegalSelect
      v-if="choosesNative(campaign.book, builder.draft)"
      :value="builder.draft.native"
      label="Native language"
      title="Native language"
      :options="languages.filter(({ kind }) => kind === 'modern')"
      @commit="builder.choose({ native: $event })"
    />
    <span v-else class="chip gold" title="Native language">{{
      campaign.book.languages[nativeOf(campaign.book, builder.draft) ?? '']?.name
    }}</span>
    <LegalSelect
      v-for="count in Math.max(builder.draft.passes ?? 0, known.length)"
      :key="`${count} ${known.length}`"
      :value="known[count - 1]"
      :label="`Language ${count}`"
      :options="optionsAt(count - 1)"
      @commit="learn(count - 1, $event)"
    />
    <RollField
      v-if="builder.draft.passes || choosesNative(campaign.book, builder.draft)"
      class="end"
      label="languages"
      @roll="builder.roll('languages')"
    />
  </div>
</template>

<style scoped>
.passes {
  gap: 2px;
}
.wrap select {
  width: 130px;
}
</style>
