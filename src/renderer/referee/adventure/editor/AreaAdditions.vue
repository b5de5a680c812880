<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import type { Part } from '#game/adventures/terms'
import PopMenu from '../../../ui/PopMenu.vue'
import CreaturePicker from '../../bestiary/CreaturePicker.vue'
import { useCampaign } from '../../stores/campaign'
import { FORMS } from './fields'

const { area } = defineProps<{ area: Area; canExit: boolean }>()
const emit = defineEmits<{ add: [part: Part, creatureId?: string] }>()
const campaign = useCampaign()
const specials = computed(() => Object.values(campaign.state.adventures[area.adventureId]?.creatures ?? {}))
</script>

<template>
  <footer class="wrap">
    <PopMenu label="Add foes" :width="340" align="start">
      <template #trigger>
        <button class="button" aria-label="Add foes"><Plus /> foes</button>
      </template>

      <template #default="{ close }">
        <CreaturePicker @pick="(close(), emit('add', 'foes', $event.id))" />
        <div v-if="specials.length" @click="close">
          <h3 class="caption">This adventure’s own</h3>
          <button v-for="{ id, name } in specials" :key="id" class="menu-item" @click="emit('add', 'foes', id)">
            {{ name }}
          </button>
        </div>
      </template>
    </PopMenu>
    <button
      v-for="part in ['secrets', 'traps', 'loot', 'exits', 'features', 'choices'] as const"
      :key="part"
      class="button"
      :aria-label="`Add ${FORMS[part].one}`"
      :disabled="part === 'exits' && !canExit"
      :title="part === 'exits' && !canExit ? 'An exit needs another area to lead to' : undefined"
      @click="emit('add', part)"
    >
      <Plus /> {{ FORMS[part].one }}
    </button>
  </footer>
</template>

<style scoped>
footer {
  position: sticky;
  bottom: -16px;
  margin: auto -16px -16px;
  padding: 8px 16px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
footer .button {
  gap: 2px;
  padding-inline: 6px 9px;
}
/* Too little room to keep it in sight. */
@media (max-height: 600px) {
  footer {
    position: static;
  }
}
</style>
