<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { foesOf, isStanding, parkedFights } from '#game/combat/fight'
import { useGradual } from '../../ui/gradual'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const fights = useGradual(() => parkedFights(campaign.state), useTemplateRef('list'))
</script>

<template>
  <section v-if="fights.length" ref="list" class="stack" aria-label="Parked fights">
    <h2 class="caption">Parked fights</h2>
    <div v-for="fight in fights" :key="fight.id" class="row">
      <span class="grow">
        <b>{{ fight.name }}</b>
        <span class="dim"> · {{ foesOf(campaign.state, fight).filter(isStanding).length }} standing</span>
      </span>
      <button class="button" @click="campaign.run('fight.resume', { id: fight.id })">Resume</button>
      <button
        class="icon-button"
        :aria-label="`Discard ${fight.name}`"
        @click="campaign.run('fight.discard', { id: fight.id })"
      >
        <Trash2 />
      </button>
    </div>
  </section>
</template>
