<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { featureOf } from '#game/characters/party'
import type { Character } from '#game/characters/schema'
import { plural } from '#game/core/text'
import type { Spell } from '#game/library/magic/schema'
import { BAG, bagOf, mayLearn, memorised, memoryOf, spellbookOf } from '#game/magic/spellbook'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import MetalWarning from './MetalWarning.vue'
import { byLevel, repertoireOf } from './repertoire'
import SpellbookRow from './SpellbookRow.vue'
import SpellPicker from './SpellPicker.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const characterId = computed(() => character.id)
const spellbook = computed(() => spellbookOf(campaign.state, character.id))
const spells = computed(() => repertoireOf(character).sort(byLevel))
const memory = computed(() => memoryOf(campaign.book, character))
const casts = computed(() => !!featureOf(campaign.book, character, 'spellcasting'))
const bag = computed(() => bagOf(character))
const anySpell = ref(false)

const isNew = ({ id }: Spell): boolean => !spellbook.value.known.includes(id)
const isOpen = (spell: Spell): boolean => isNew(spell) && mayLearn(campaign.book, character, spell)
const isOwed = (spell: Spell): boolean => isOpen(spell) && spellbook.value.owed.some((level) => spell.level <= level)
const learn = ({ id }: Spell) => campaign.run('spell.learn', { characterId: character.id, spellId: id })
</script>

<template>
  <section class="stack" aria-label="Spellbook">
    <div class="wrap">
      <h3 class="caption">Spellbook</h3>
      <template v-if="spellbook.known.length">
        <span class="chip gold">
          {{
            memory.slots
              ? `${memorised(spellbook).length} of ${memory.slots} memorised, up to level ${memory.maxLevel}`
              : 'Too early to memorise'
          }}
        </span>
        <span v-if="bag" class="chip">Sorcerer’s bag{{ bag.usage && ` Ud${bag.usage.die}` }}</span>
        <button v-else class="chip hurt" @click="campaign.run('item.add', { characterId, gearId: BAG })">
          No bag for rituals: add one
        </button>
      </template>
      <PopMenu label="Add a spell" :width="520">
        <template #trigger
          ><button class="button end"><Plus /> Add a spell</button></template
        >
        <SpellPicker :offers="anySpell || !casts ? isNew : isOpen" @pick="learn" />
        <CheckField v-if="casts" v-model="anySpell">Spells of every temple and level</CheckField>
      </PopMenu>
    </div>
    <MetalWarning v-if="spells.length" :character />
    <div v-if="spellbook.owed.length" class="card stack" role="group" aria-label="Spells to pick">
      <div class="row">
        <b class="gold grow"
          >Pick {{ plural(spellbook.owed.length, 'spell') }}, up to level {{ Math.max(...spellbook.owed) }}</b
        >
        <button class="button" @click="campaign.run('spell.pickAtRandom', { characterId })">
          <Dices /> Pick at random
        </button>
      </div>
      <SpellPicker :offers="isOwed" @pick="learn" />
    </div>
    <table v-if="spells.length">
      <tbody>
        <SpellbookRow v-for="spell in spells" :key="spell.id" :character :spell />
      </tbody>
    </table>
    <p v-else-if="!spellbook.owed.length" class="dim">
      {{ casts ? 'No spells yet.' : `${character.name} is no spellcaster, but you can add spells all the same.` }}
    </p>
  </section>
</template>
