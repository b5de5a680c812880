<script setup lang="ts">
import { ArrowLeft, Sparkles } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { isFoe, nameOf, type Combatant } from '#game/combat/fight'
import { describeUsage } from '#game/dice/usage'
import type { Spell } from '#game/library/magic/schema'
import { sourcesOf } from '#game/magic/spellbook'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'
import CastForm from './CastForm.vue'
import DeviceForm from './DeviceForm.vue'
import { repertoireOf, SOURCE_NAMES } from './repertoire'
import SpellPicker from './SpellPicker.vue'
import { useMagic } from './store'

const { caster } = defineProps<{ caster: Combatant; aimedAt: string[] }>()
defineEmits<{ done: [] }>()
const campaign = useCampaign()
const magic = useMagic()
const open = ref(false)
const spell = shallowRef<Spell>()
const itemId = ref<string>()
const back = (): void => (spell.value = itemId.value = undefined)
watch(open, back)

const name = computed(() => nameOf(campaign.state, caster))
const character = computed(() => (isFoe(caster) ? undefined : caster))
const spells = computed(() => (character.value ? repertoireOf(character.value) : []))
const devices = computed(() => character.value?.items.filter((each) => magic.item(each.magic?.id)?.modes.length) ?? [])
const device = computed(() => devices.value.find(({ id }) => id === itemId.value))
</script>

<template>
  <PopMenu
    v-if="!character || spells.length || devices.length"
    v-model:open="open"
    :label="`${name}’s magic`"
    :width="440"
    align="start"
  >
    <template #trigger
      ><button class="button"><Sparkles /> {{ name }} casts</button></template
    >
    <button v-if="spell || device" class="menu-item dim" @click="back"><ArrowLeft /> Something else</button>
    <template v-if="spell">
      <h3 class="name">{{ spell.name }}</h3>
      <p>{{ spell.description }}</p>
      <CastForm :caster :spell :aimed-at @done="((open = false), $emit('done'))" />
    </template>
    <SpellPicker v-else-if="!character" @pick="spell = $event" />
    <DeviceForm v-else-if="device" :character :item="device" :aimed-at @done="((open = false), $emit('done'))" />
    <div v-else>
      <button v-for="each in spells" :key="each.id" class="menu-item" :title="each.description" @click="spell = each">
        {{ each.name }}
        <span class="dim small end">{{
          SOURCE_NAMES[sourcesOf(campaign.state, character, each.id)[0] ?? 'free']
        }}</span>
      </button>
      <button v-for="each in devices" :key="each.id" class="menu-item" @click="itemId = each.id">
        <span :class="{ secret: !each.magic?.identified }">{{ magic.item(each.magic?.id)?.name }}</span>
        <span v-if="each.usage" class="dim small end">{{ describeUsage(each.usage.die) }}</span>
      </button>
    </div>
  </PopMenu>
</template>
