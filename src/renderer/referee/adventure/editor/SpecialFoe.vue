<script setup lang="ts">
import type { Creature } from '#game/library/creature-schema'
import TextField from '../../../ui/TextField.vue'
import { useCampaign } from '../../stores/campaign'
import { useReply } from '../../stores/reply'
import EmblemMenu from '../../workshop/EmblemMenu.vue'
import { provideForm } from '../../workshop/form/context'
import FormObject from '../../workshop/form/FormObject.vue'
import CreaturePicture from '../CreaturePicture.vue'

const { adventureId, creature } = defineProps<{ adventureId: string; creature: Creature }>()
const campaign = useCampaign()
const schema = useReply('workshop.form', () => 'creatures' as const)
provideForm(schema)

const change = (changes: object) =>
  campaign.run('adventure.editCreature', { adventureId, creature: { ...creature, ...changes } })
</script>

<template>
  <div v-if="schema" class="card stack" role="group" aria-label="Special foe">
    <div class="row">
      <EmblemMenu :emblem="creature.emblem" @pick="change({ emblem: $event })" />
      <TextField
        class="name grow"
        label="Creature name"
        required
        :value="creature.name"
        @commit="change({ name: $event })"
      />
    </div>
    <FormObject
      :schema
      :value="creature"
      :first="['type', 'hpDie', 'description', 'attacks', 'abilities']"
      :omit="['id', 'name', 'emblem', 'hd', 'archived']"
      @update="change"
    />
    <CreaturePicture :id="creature.id" />
  </div>
</template>
