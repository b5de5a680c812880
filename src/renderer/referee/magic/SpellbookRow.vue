<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { plural } from '#game/core/text'
import { spellSummary } from '#game/library/magic/facts'
import type { Spell } from '#game/library/magic/schema'
import { scrollCost } from '#game/magic/scrolls'
import { memorised, memoryOf, spellbookOf } from '#game/magic/spellbook'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import CastForm from './CastForm.vue'
import { useMagic } from './store'

const { character, spell } = defineProps<{ character: Character; spell: Spell }>()
const campaign = useCampaign()
const magic = useMagic()
const ids = computed(() => ({ characterId: character.id, spellId: spell.id }))
const spellbook = computed(() => spellbookOf(campaign.state, character.id))
const inMind = computed(() => memorised(spellbook.value).includes(spell.id))
const tooHard = computed(() => {
  const { slots, maxLevel } = memoryOf(campaign.book, character)
  return !slots || spell.level > maxLevel
})
const inBook = computed(() => spellbook.value.known.includes(spell.id))
const writes = computed(() => inBook.value && spellbook.value.known.some((id) => magic.spell(id)?.inscribes))
const cost = computed(() => scrollCost(spell))
</script>

<template>
  <tr>
    <td :title="spell.description">
      <button class="link" @click="magic.open('spell', spell.id)">{{ spell.name }}</button>
      <span v-if="!inBook" class="chip">Scroll</span>
      <span v-if="spellbook.lost.includes(spell.id)" class="chip hurt">Forgotten</span>
      <span
        v-if="spellbook.castToday.includes(spell.id)"
        class="chip"
        title="The next test to keep it is at Disadvantage"
        >Cast today</span
      >
    </td>
    <td class="dim">{{ spellSummary(spell) }}</td>
    <td>
      <span v-if="tooHard && !inMind" class="dim small">Cast by reading</span>
      <button
        v-else
        class="button"
        :aria-pressed="inMind"
        :aria-label="`Memorise ${spell.name}`"
        @click="campaign.run(inMind ? 'spell.forget' : 'spell.memorise', ids)"
      >
        {{ inMind ? 'Memorised' : 'Memorise' }}
      </button>
    </td>
    <td>
      <span class="row">
        <PopMenu v-if="!spell.inscribes" :label="spell.name" :width="440">
          <template #trigger><button class="button" :aria-label="`Cast ${spell.name}…`">Cast</button></template>
          <template #default="{ close }">
            <p>{{ spell.description }}</p>
            <CastForm :caster="character" :spell @done="close" />
          </template>
        </PopMenu>
        <PopMenu :label="`More about ${spell.name}`" :width="320">
          <template #trigger
            ><button class="icon-button end" :aria-label="`More about ${spell.name}`"><Ellipsis /></button
          ></template>
          <template #default="{ close }">
            <div @click="close">
              <template v-if="writes">
                <button class="menu-item" @click="campaign.run('scroll.write', ids)">
                  Write a scroll: {{ plural(cost.days, 'day') }}, {{ cost.kaitars }} káitars
                </button>
                <button class="menu-item" @click="campaign.run('scroll.write', { ...ids, supplied: true })">
                  Write one with materials supplied
                </button>
              </template>
              <button v-if="inBook" class="menu-item" @click="campaign.run('spell.forget', { ...ids, fromBook: true })">
                Remove from the book
              </button>
              <button v-else class="menu-item" @click="campaign.run('spell.learn', ids)">Add to the book</button>
            </div>
          </template>
        </PopMenu>
      </span>
    </td>
  </tr>
</template>

<style scoped>
.chip {
  margin-left: 6px;
}
td:not(:first-child) {
  width: 1px;
  white-space: nowrap;
}
@container (max-width: 700px) {
  td.dim {
    white-space: normal;
    font-size: 12px;
  }
}
</style>
