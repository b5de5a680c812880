<script setup lang="ts">
import { ref } from 'vue'
import { HARM_SAVES, harmSave } from '#game/characters/saves'
import { ATTRIBUTES, type Attribute } from '#game/core/terms'
import { capitalised } from '#game/core/text'
import CheckField from '../../ui/CheckField.vue'
import PopMenu from '../../ui/PopMenu.vue'
import { useCampaign } from '../stores/campaign'

const { targets } = defineProps<{ targets?: string[] }>()
const campaign = useCampaign()
const open = ref(false)
const hd = ref<number | ''>('')
const damage = ref('')
const trap = ref(false)

async function call(attribute: Attribute): Promise<void> {
  const stakes = { hd: hd.value || undefined, damage: damage.value.trim() || undefined }

  if (await campaign.run('party.save', { targets, ...harmSave(attribute), trap: trap.value, ...stakes }))
    open.value = false
}
</script>

<template>
  <PopMenu v-model:open="open" label="Call for a save">
    <template #trigger>
      <button class="button">{{ targets ? 'Call for a save' : 'Everyone saves' }}</button>
    </template>

    <div>
      <button v-for="attribute in ATTRIBUTES" :key="attribute" class="menu-item" @click="call(attribute)">
        {{ capitalised(HARM_SAVES[attribute]) }} <kbd class="end">{{ attribute }}</kbd>
      </button>
    </div>
    <div class="row">
      <label class="field"><span>Foe’s HD</span> <input v-model.number="hd" type="number" min="1" max="100" /></label>
      <label class="field grow"><span>Damage on a failure</span> <input v-model="damage" placeholder="2d6" /></label>
    </div>
    <CheckField v-model="trap">It is a trap</CheckField>
  </PopMenu>
</template>
