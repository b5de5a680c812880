<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import { bodyOf, isFoe } from '#game/combat/fight'
import type { Character } from '#game/characters/schema'
import NumberField from '../../ui/NumberField.vue'
import { namesOf } from '../command-line/targets'
import SelectionMagic from '../magic/SelectionMagic.vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'
import CharacterActions from './CharacterActions.vue'
import ConditionChips from './ConditionChips.vue'
import ConditionMenu from './ConditionMenu.vue'
import DamagePad from './DamagePad.vue'
import FoeActions from './FoeActions.vue'

const VALUES = { hp: 'HP', maxHp: 'of', armour: 'Armour' } as const
const emit = defineEmits<{ opened: [] }>()
const campaign = useCampaign()
const screen = useScreen()
const bodies = computed(() => screen.selection.map((id) => bodyOf(campaign.state, id)))
const only = computed(() => (bodies.value.length === 1 ? bodies.value[0] : undefined))
const foes = computed(() => bodies.value.filter(isFoe))
onMounted(() => emit('opened'))
</script>

<template>
  <section class="card stack scrolls" aria-label="Selection">
    <div class="row top">
      <div class="wrap grow">
        <h2 class="clipped">{{ namesOf(campaign.state, bodies) }}</h2>
        <template v-if="only">
          <label v-for="(label, key) in VALUES" :key class="row dim">
            {{ label }}
            <NumberField
              :value="only[key]"
              :label="key === 'maxHp' ? 'Maximum HP' : label"
              :min="key === 'maxHp' ? 1 : 0"
              @commit="campaign.run('body.set', { id: only.id, [key]: $event })"
            />
          </label>
          <ConditionChips :body="only" />
        </template>
        <ConditionMenu />
        <SelectionMagic :bodies />
      </div>
      <span class="dim small hint">Click others to add them</span>
      <button class="icon-button" aria-label="Clear the selection" title="Esc" @click="screen.picked = []">
        <X />
      </button>
    </div>
    <DamagePad />
    <FoeActions v-if="foes.length === bodies.length" :foes />
    <CharacterActions v-else-if="only" :character="only as Character" />
  </section>
</template>

<style scoped>
section {
  flex: none;
  gap: 6px;
  max-height: 55%;
  padding: 8px 10px;
  border-color: var(--armour);
  font-size: 13px;
}
.top {
  align-items: start;
}
.hint {
  line-height: 26px;
}
label {
  gap: 4px;
}
input {
  width: 48px;
  color: var(--ink);
}
h2 {
  max-width: 40cqw;
  margin-right: 6px;
}
@container (max-width: 700px) {
  .hint {
    display: none;
  }
}
</style>
