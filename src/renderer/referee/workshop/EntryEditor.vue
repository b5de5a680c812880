<script setup lang="ts">
import { ArchiveRestore, Copy, Dices, Trash2 } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { EntryAddress } from '#ipc/workshop'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useReply } from '../stores/reply'
import { useTables } from '../tables/store'
import CreatureEditor from './CreatureEditor.vue'
import EmblemMenu from './EmblemMenu.vue'
import { provideForm } from './form/context'
import FormObject from './form/FormObject.vue'
import { useWorkshop } from './store'
import TableEditor from './table/TableEditor.vue'
import { useEntry } from './use-entry'

const { shelf, id } = defineProps<{ shelf: EntryAddress['shelf']; id: string }>()
const campaign = useCampaign()

const workshop = useWorkshop()
const { entry, change } = useEntry({ shelf, id })
const schema = useReply('workshop.form', () => shelf)
provideForm(schema)

const MAGIC_FIELDS = ['level', 'type', 'kind', 'charges', 'description', 'modes', 'judgement']

const heading = useTemplateRef('heading')
watch(heading, (element) => {
  if (workshop.freshId !== id) return
  workshop.freshId = undefined
  element?.querySelector('input')?.select()
})
</script>

<template>
  <article
    v-if="entry && schema"
    class="card entry stack scrolls"
    :aria-label="entry.name"
    @focusin.once="workshop.current = { shelf, id }"
  >
    <div ref="heading" class="wrap">
      <EmblemMenu v-if="'emblem' in entry" :emblem="entry.emblem" @pick="change({ emblem: $event })" />
      <TextField class="name grow" label="Name" required :value="entry.name" @commit="change({ name: $event })" />
      <button v-if="'rows' in entry && !entry.archived" class="button" @click="useTables().open(id)">
        <Dices /> Roll on it
      </button>
      <button class="button" @click="workshop.adapt(shelf, id)"><Copy /> Copy</button>
      <button class="button" @click="campaign.run('own.delete', { entries: [{ shelf, id }] })">
        <Trash2 /> Delete
      </button>
    </div>
    <p v-if="entry.archived" class="row gold">
      Archived: whatever already uses it still works, but it is offered nowhere else.
      <button class="button" @click="change({ archived: undefined })"><ArchiveRestore /> Restore</button>
    </p>
    <TableEditor v-if="'rows' in entry" :table="entry" :schema @change="change" />
    <CreatureEditor v-else-if="'hd' in entry" :creature="entry" :schema @change="change" />
    <FormObject
      v-else
      :schema
      :value="entry"
      :first="MAGIC_FIELDS"
      :omit="['id', 'name', 'archived']"
      @update="change"
    />
  </article>
</template>

<style scoped>
.wrap > .name {
  flex-basis: 100px;
}
@container (max-width: 700px) {
  .button > svg {
    display: none;
  }
}
</style>
