<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import { fold } from '#game/core/text'
import { useMagic } from '../magic/store'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'

/** `identified` is for a magic item that its owner already knows. */
const { character, identified } = defineProps<{ character: Character; identified?: boolean }>()
const campaign = useCampaign()
const magic = useMagic()
const notices = useNotices()
const name = ref('')
const gear = computed(() => Object.values(campaign.book.gear))
/** The suggestions run to hundreds, so they are not drawn until they are wanted. */
const suggesting = ref(false)

const isNamed = (entry: { name: string }): boolean => fold(entry.name) === fold(name.value)

async function give(characterId: string): Promise<boolean> {
  const [gearId, id] = [gear.value.find(isNamed)?.id, magic.items.find(isNamed)?.id]
  if (gearId) return campaign.run('item.add', { characterId, gearId })
  if (id) return campaign.run('magic.giveItem', { characterId, id, identified })
  const added = await campaign.run('item.add', { characterId, name: name.value })
  const [alike] = magic.findItems(name.value)
  if (added && alike) notices.tell(`Added as plain gear. For the magic “${alike.name}”, undo and type its whole name.`)
  return added
}

async function add(): Promise<void> {
  if (await give(character.id)) name.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <input
      v-model="name"
      class="grow"
      list="items-to-add"
      required
      maxlength="120"
      placeholder="Any gear or magic item"
      aria-label="Item to add"
      @focus="suggesting = true"
    />
    <datalist v-if="suggesting" id="items-to-add">
      <option v-for="entry in [...gear, ...magic.items]" :key="entry.id" :value="entry.name" />
    </datalist>
    <button class="button">Add</button>
  </form>
</template>

<style scoped>
form {
  flex: 0 1 260px;
  min-width: 0;
  font-size: 13px;
}
</style>
