<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { claimDrop } from '../shell/file-drop'
import FileButton from './FileButton.vue'
import { addPicture, PICTURE_FILES, pictureUrl } from './pictures'

const { label = 'Picture' } = defineProps<{ label?: string }>()
/** A picture's hash. */
const model = defineModel<string | undefined>()

async function take([file]: File[]): Promise<void> {
  const picture = file && (await addPicture(file))
  if (picture) model.value = picture.hash
}
</script>

<template>
  <div
    class="row picture-field"
    role="group"
    :aria-label="label"
    tabindex="-1"
    @dragover.prevent
    @drop="claimDrop($event, take)"
    @paste="take([...($event.clipboardData?.files ?? [])])"
  >
    <img v-if="model" :src="pictureUrl(model)" :alt="label" />
    <FileButton class="button" :label="`${label} file`" :accept="PICTURE_FILES" @chosen="take([$event])">
      <ImagePlus /> {{ model ? 'Change' : 'Choose' }} {{ label.toLowerCase() }}
    </FileButton>
    <span class="dim small grow">or drop or paste one here</span>
    <button
      v-if="model"
      type="button"
      class="icon-button"
      :aria-label="`Remove ${label.toLowerCase()}`"
      @click="model = undefined"
    >
      <X />
    </button>
  </div>
</template>

<style scoped>
.picture-field {
  flex-wrap: wrap;
  padding: 6px;
  border: 1px dashed var(--line);
  border-radius: 8px;
}
.picture-field:focus-within {
  border-color: var(--gold);
}
img {
  width: 56px;
  height: 56px;
  border-radius: 6px;
  object-fit: cover;
}
</style>
