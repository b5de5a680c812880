<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { inOrder } from '#game/adventures/areas'
import TextField from '../../ui/TextField.vue'
import ShowButton from '../shell/ShowButton.vue'
import { added } from '../stores/added'
import { useCampaign } from '../stores/campaign'
import PictureField from './PictureField.vue'
import { pictureUrl } from './pictures'
import { selectName, useAdventures } from './store'

const campaign = useCampaign()
const adventures = useAdventures()
const handouts = computed(() => inOrder(adventures.atHand(campaign.state.handouts), ({ title }) => title))
const handout = computed(() => handouts.value.find(({ id }) => id === adventures.handoutId) ?? handouts.value[0])

const edit = (changes: { title?: string; text?: string; picture?: string | null }) =>
  handout.value && campaign.run('handout.edit', { id: handout.value.id, ...changes })

async function add(): Promise<void> {
  const adventureId = adventures.adventure?.id
  adventures.handoutId = await added('handouts', () =>
    campaign.run('handout.add', { adventureId, title: 'New handout' }),
  )
  await selectName()
}
</script>

<template>
  <div v-if="handout" class="split">
    <nav class="stack" aria-label="Handouts">
      <div class="scrolls grow titles">
        <button
          v-for="{ id, title } in handouts"
          :key="id"
          class="menu-item"
          :aria-current="id === handout.id"
          @click="adventures.handoutId = id"
        >
          <span class="clipped" :title>{{ title }}</span>
        </button>
      </div>
      <button class="button" @click="add"><Plus /> Add a handout</button>
    </nav>
    <article :key="handout.id" class="card entry stack scrolls" aria-label="Handout">
      <header class="wrap">
        <TextField class="name grow" label="Title" :value="handout.title" required @commit="edit({ title: $event })" />
        <ShowButton :scene="{ kind: 'handout', id: handout.id }" />
        <button
          class="icon-button"
          aria-label="Delete this handout"
          @click="campaign.run('handout.remove', { id: handout.id })"
        >
          <Trash2 />
        </button>
      </header>
      <label class="field">
        <span>Text. The players see all of it, and the title</span>
        <TextField label="Text" :value="handout.text" :lines="7" @commit="edit({ text: $event })" />
      </label>
      <PictureField :model-value="handout.picture" @update:model-value="edit({ picture: $event ?? null })" />
      <img v-if="handout.picture" :src="pictureUrl(handout.picture)" alt="" />
    </article>
  </div>
  <div v-else class="empty">
    <p class="dim">
      A handout is a picture, a text or both, ready to show the players. Drop a picture here to make one.
    </p>
    <button class="button primary" @click="add"><Plus /> Add a handout</button>
  </div>
</template>

<style scoped>
nav {
  contain: strict;
}
.titles {
  padding: 3px;
}
article > img {
  flex: 1 0 160px;
  min-height: 0;
  object-fit: contain;
}
</style>
