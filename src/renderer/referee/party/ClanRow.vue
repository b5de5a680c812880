<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '#game/characters/schema'
import { describeClan, describeWorship } from '#game/library/creation/describe'
import { entryOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import RollField from './RollField.vue'
import { USAGE_OPTIONS } from './usage-options'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const clan = computed(() => campaign.book.clans[character.clan?.id ?? ''])
const set = (clanId?: string, die?: number) => campaign.run('clan.set', { id: character.id, clanId, die })
</script>

<template>
  <div class="wrap">
    <h3 class="caption">Clan</h3>
    <SelectField
      :model-value="clan?.id ?? ''"
      label="Clan"
      :options="[['', 'None: a foreigner'], ...entryOptions(Object.values(campaign.book.clans))]"
      @update:model-value="set($event || undefined)"
    />
    <template v-if="clan && character.clan">
      <SelectField
        :model-value="character.clan.die"
        label="Clan Die"
        :options="USAGE_OPTIONS"
        @update:model-value="set(clan.id, $event)"
      />
      <div class="row end">
        <RollField
          label="the Clan Die"
          :dice="`d${character.clan.die || 4}`"
          :disabled="!character.clan.die"
          @roll="campaign.run('clan.ask', { id: character.id }, $event)"
        >
          Ask for help
        </RollField>

        <button
          class="button"
          title="The Clan Die grows one size"
          :disabled="character.clan.die >= clan.die"
          @click="campaign.run('clan.favour', { id: character.id })"
        >
          Do a favour
        </button>
      </div>
    </template>
  </div>
  <p v-if="clan" class="dim small">
    {{ describeClan(clan) }}. {{ clan.business }}. Worships {{ describeWorship(campaign.book, clan) }}.
  </p>
</template>
