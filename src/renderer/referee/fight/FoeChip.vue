<script setup lang="ts">
import { EyeOff, Footprints, Shield, Skull } from '@lucide/vue'
import type { Foe } from '#game/combat/schema'
import HpBar from '../../ui/HpBar.vue'
import { useScreen } from '../stores/screen'

defineProps<{ foe: Foe; selected: boolean; aimed: boolean }>()
const screen = useScreen()
</script>

<template>
  <button
    class="foe-chip"
    :class="{ aimed, gone: !foe.hp || foe.fled }"
    :aria-pressed="selected"
    :aria-label="`${foe.hidden ? 'Hidden foe' : 'Foe'} ${foe.letter ?? ''}: ${foe.fled ? 'fled' : foe.hp ? `${foe.hp} of ${foe.maxHp} HP` : 'fallen'}`"
    @click="screen.toggle(foe.id)"
  >
    <kbd v-if="foe.letter">{{ foe.letter }}</kbd>
    <EyeOff v-if="foe.hidden" class="secret" />
    <Footprints v-if="foe.fled" class="end" />
    <Skull v-else-if="!foe.hp" class="end" />
    <template v-else>
      <span v-if="foe.armour" class="armour pool"><Shield />{{ foe.armour }}</span>
      <span class="end dim"
        ><b>{{ foe.hp }}</b
        >/{{ foe.maxHp }}</span
      >
      <HpBar :hp="foe.hp" :max-hp="foe.maxHp" />
      <span v-if="foe.conditions.length" class="hurt ailments">{{
        foe.conditions.map(({ name }) => name).join(', ')
      }}</span>
    </template>
  </button>
</template>

<style>
.foe-chip {
  display: flex;
  flex-wrap: wrap;
  gap: 1px 4px;
  place-content: center space-between;
  align-items: center;
  min-height: 42px;
  padding: 3px 7px;
  border: 1px solid transparent;
  border-radius: 8px;
  outline-offset: -2px;
  background: var(--raised);
  font-size: 12px;
  white-space: nowrap;
}
.foe-chip:hover {
  border-color: var(--dim);
}
.foe-chip.gone {
  background: color-mix(in srgb, var(--raised) 35%, transparent);
  color: var(--dim);
}
.foe-chip.gone kbd {
  color: inherit;
}
.foe-chip.aimed {
  border: 1px dashed var(--gold);
}
.foe-chip[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--armour);
}
.foe-chip b {
  margin-right: 2px;
  color: var(--ink);
  font-size: 17px;
}
.foe-chip .pool {
  display: flex;
  align-items: center;
}
.foe-chip .pool svg.lucide {
  width: 12px;
}
.foe-chip :is(.hp-bar, .ailments) {
  flex: 0 0 100%;
  white-space: normal;
}
</style>
