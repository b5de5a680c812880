<script setup lang="ts">
import { computed, ref } from 'vue'
import { isTrainedFor } from '#game/characters/equipment'
import type { Character } from '#game/characters/schema'
import { fold } from '#game/core/text'
import { markupOn } from '#game/creation/money'
import { describeUsage } from '#game/dice/usage'
import { describeCost, describeGear, describeOutfit } from '#game/library/creation/describe'
import { PACK_PRICE } from '#game/library/creation/terms'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import PurseRow from './PurseRow.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const text = ref('')
const haggled = ref<number | ''>('')

const wares = computed(() => {
  const { book, run } = campaign
  const { id } = character
  const goods = Object.values(book.prices).flatMap((price) =>
    (price.gear.length ? price.gear.map((each) => book.gear[each]) : [undefined]).map((gear) => {
      const markup = markupOn(book, character, gear)
      return {
        group: price.group,
        name: gear?.name ?? price.name,
        also: price.name,
        detail: [
          gear && describeGear(gear),
          gear?.usage && describeUsage(gear.usage.die),
          markup > 1 && 'made to measure',
          gear?.note ?? price.note,
        ]
          .filter(Boolean)
          .join(' · '),
        cost: describeCost(markup > 1 ? { ...price, cost: `${Number(price.cost) * markup}` } : price),
        untrained: gear && !isTrainedFor(book, character, gear),
        buy: (kaitars?: number) => run('shop.buy', { id, priceId: price.id, gearId: gear?.id, kaitars }),
      }
    }),
  )
  const packs = Object.values(book.packs).map((pack) => ({
    group: 'Packs',
    name: pack.name,
    also: '',
    detail: describeOutfit(book, pack),
    cost: `${PACK_PRICE}`,
    untrained: false,
    buy: (kaitars?: number) => run('shop.buyPack', { id, packId: pack.id, kaitars }),
  }))
  return [...goods, ...packs]
})
const shown = computed(() =>
  wares.value.filter(({ group, name, also, detail }) =>
    [group, name, also, detail].some((each) => fold(each).includes(fold(text.value))),
  ),
)

async function buy(ware: (typeof wares.value)[number]): Promise<void> {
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
    <table>
      <tbody>
        <template v-for="(ware, index) in shown" :key="ware.name">
          <tr v-if="ware.group !== shown[index - 1]?.group">
            <th class="caption">{{ ware.group }}</th>
            <th class="caption">Káitars</th>
          </tr>
          <tr>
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
        </template>
      </tbody>
    </table>
    <p v-if="!shown.length" class="dim">The price list has nothing like that.</p>
  </section>
</template>

<style scoped>
section {
  font-size: 13px;
}
.chip {
  margin-left: 6px;
}
th {
  padding-top: 10px;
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
