<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import type { Area } from '#game/adventures/area-schema'
import { areasOf } from '#game/adventures/areas'
import { PARTS, type Part } from '#game/adventures/terms'
import type { CommandArgs } from '#game/campaign/commands'
import { MAX_DEPTH } from '#game/core/terms'
import NumberField from '../../../ui/NumberField.vue'
import TextField from '../../../ui/TextField.vue'
import { useMagic } from '../../magic/store'
import { useCampaign } from '../../stores/campaign'
import EditSwitch from '../EditSwitch.vue'
import { useRollables } from '../rollables'
import AreaAdditions from './AreaAdditions.vue'
import BandHeading from './BandHeading.vue'
import EntryForm from './EntryForm.vue'
import { FORMS, type Stock } from './fields'

const { area } = defineProps<{ area: Area }>()
const campaign = useCampaign()
const magic = useMagic()
const rollables = useRollables()
const sheet = useTemplateRef('sheet')
const stock = computed((): Stock => ({
  area,
  otherAreas: areasOf(campaign.state, area.adventureId).flatMap(({ id, key, name }) =>
    id === area.id ? [] : { id, name: `${key} ${name}` },
  ),
  gear: Object.values(campaign.book.gear),
  magicItems: magic.items,
  rollables: rollables.value,
}))

const edit = (changes: Omit<CommandArgs<'area.edit'>, 'id'>) => campaign.run('area.edit', { id: area.id, ...changes })

async function add(part: Part, creatureId?: string): Promise<void> {
  const changes = part === 'exits' ? { to: stock.value.otherAreas[0]?.id } : { creatureId }
  if (!(await campaign.run('area.write', { areaId: area.id, part, changes }))) return
  await nextTick()
  sheet.value?.querySelector<HTMLInputElement>(`[data-part=${part}] > :last-child input`)?.select()
}
</script>

<template>
  <article ref="sheet" class="card entry stack scrolls" :aria-label="`Editing area ${area.key}`">
    <header class="row">
      <TextField class="name key" label="Key" :value="area.key" required @commit="edit({ key: $event })" />
      <TextField class="name grow" label="Area name" :value="area.name" required @commit="edit({ name: $event })" />
      <button class="icon-button" aria-label="Delete this area" @click="campaign.run('area.remove', { id: area.id })">
        <Trash2 />
      </button>
      <EditSwitch />
    </header>
    <div class="row">
      <label class="field grow">
        <span>What the players’ screen calls it</span>
        <TextField
          label="Shown as"
          placeholder="Nothing but the terrain"
          :value="area.shownAs ?? ''"
          @commit="edit({ shownAs: $event })"
        />
      </label>
      <label class="field">
        <span>Depth (0 is the surface)</span>
        <NumberField label="Depth" :value="area.depth" :max="MAX_DEPTH" @commit="edit({ depth: $event })" />
      </label>
    </div>
    <label class="field">
      <span>What is seen, fit to read aloud</span>
      <TextField label="What is seen" :value="area.seen" :lines="4" @commit="edit({ seen: $event })" />
    </label>
    <label class="field">
      <span>Notes, for you alone</span>
      <TextField label="Notes" :value="area.notes" :lines="2" @commit="edit({ notes: $event })" />
    </label>
    <template v-for="part in PARTS" :key="part">
      <section v-if="area[part].length" class="stack" :data-part="part" :aria-label="FORMS[part].heading">
        <h3 class="caption">{{ FORMS[part].heading }}</h3>
        <EntryForm v-for="entry in area[part]" :key="entry.id" :part :entry :stock>
          <BandHeading v-if="'creatureId' in entry" :area :band="entry" />
        </EntryForm>
      </section>
    </template>
    <AreaAdditions :area :can-exit="stock.otherAreas.length > 0" @add="add" />
  </article>
</template>

<style scoped>
.key {
  width: 56px;
  text-align: center;
}
article {
  scroll-padding-bottom: 160px;
}
</style>
