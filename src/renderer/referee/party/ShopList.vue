<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { fold } from '#game/core/text'
import { useNotices } from '../stores/notices'
import PurseRow from './PurseRow.vue'
import { waresFor, type Ware } from './wares'

const { character } = defineProps<{ character: Character }>()
const text = ref('')
const haggled = ref<number | ''>('')

const wares = computed(() => waresFor(character))
const groups = computed(() => {
  const wanted = fold(text.value)
  const found = wares.value.filter(
    ({ group, name, also, detail }) =>
      !wanted || [group, name, also, detail].some((each) => fold(each).includes(wanted)),
  )
  return [...new Set(found.map(({ group }) => group))].map((title) => ({
    title,
    wares: found.filter(({ group }) => group === title),
  }))
})

async function buy(ware: Ware): Promise<void> {
  if (!(await ware.buy(haggled.value === '' ? undefined : haggled.value))) return
  haggled.value = ''
  useNotices().tell(`${character.name} buys: ${ware.name}.`)
}
</script>

<template>
  <section class="stack" aria-label="Shop">
    <PurseRow :character />
    <div class="row">
      <input
        v-model="text"
        class="grow"
        type="search"
        placeholder="Find in the price list"
        aria-label="Find in the price list"
      />
      <label class="row dim" title="In káitars, for the next purchase only">
        Agreed price <input v-model.number="haggled" type="number" min="0" step="any" placeholder="list" />
      </label>
    </div>
    <table v-for="group in groups" :key="group.title">
      <thead>
        <tr>
          <th class="caption">{{ group.title }}</th>
          <th class="caption">Káitars</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="ware in group.wares" :key="ware.name">
          <td>
            {{ ware.name }} <span class="dim small">{{ ware.detail }}</span>
            <span v-if="ware.untrained" class="chip hurt">Untrained</span>
          </td>
          <td>
            <button class="button" :aria-label="`Buy ${ware.name} for ${ware.cost} káitars`" @click="buy(ware)">
              Buy <b class="end">{{ ware.cost }}</b>
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="!groups.length" class="dim">The price list has nothing like that.</p>
  </section>
</template>

<style scoped>
section {
  font-size: 13px;
}
.chip {
  margin-left: 6px;
}

tr > :last-child {
  text-align: right;
  white-space: nowrap;
}
.button {
  min-width: 96px;
  min-height: 24px;
  padding-block: 0;
}
</style>
