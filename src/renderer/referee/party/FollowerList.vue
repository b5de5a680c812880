<script setup lang="ts">
import { reactive, ref, useTemplateRef } from 'vue'
import { followersOf } from '#game/creation/followers'
import { useGradual } from '../../ui/gradual'
import PopMenu from '../../ui/PopMenu.vue'
import CreaturePicker from '../bestiary/CreaturePicker.vue'
import { useCampaign } from '../stores/campaign'
import AlliesButton from './AlliesButton.vue'
import FollowerRow from './FollowerRow.vue'

const campaign = useCampaign()
const followers = useGradual(() => followersOf(campaign.state), useTemplateRef('list'))
const blank = () => ({
  name: '',
  hd: '' as number | '',
  maxHp: '' as number | '',
  kind: undefined as { id: string; name: string } | undefined,
})
const form = reactive(blank())
const picking = ref(false)

async function add(): Promise<void> {
  const { name, hd, maxHp, kind } = form
  const follower = {
    name: name.trim() || undefined,
    creatureId: kind?.id,
    hd: hd || undefined,
    maxHp: maxHp || undefined,
  }
  if (await campaign.run('follower.add', follower)) Object.assign(form, blank())
}
</script>

<template>
  <section class="card entry stack scrolls" aria-label="Hirelings and allies">
    <div class="row">
      <h2 class="grow">Hirelings and allies</h2>
      <AlliesButton />
    </div>
    <p class="dim">
      They travel with the party and keep their wounds. In a fight, <kbd>allies</kbd> sends them all in.
    </p>
    <form class="wrap" @submit.prevent="add">
      <label class="field grow"><span>Name</span> <input v-model="form.name" maxlength="120" /></label>
      <div class="field">
        <span>Fights as</span>
        <PopMenu v-model:open="picking" label="Fights as" :width="340">
          <template #trigger>
            <button type="button" class="button">{{ form.kind?.name ?? 'A plain hireling' }}</button>
          </template>

          <CreaturePicker @pick="((form.kind = $event), (picking = false))" />
        </PopMenu>
      </div>
      <label class="field">
        <span>HD</span>
        <input v-model.number="form.hd" type="number" min="1" max="100" :placeholder="form.kind ? 'own' : '1'" />
      </label>
      <label class="field">
        <span>HP</span>
        <input v-model.number="form.maxHp" type="number" min="1" placeholder="roll" />
      </label>
      <button class="button primary">Take on</button>
    </form>
    <ul ref="list">
      <FollowerRow v-for="follower in followers" :key="follower.id" :follower />
    </ul>
  </section>
</template>

<style scoped>
form {
  align-items: end;
}
</style>
