<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import FileButton from '../../ui/FileButton.vue'
import { claimDrop } from '../shell/file-drop'
import { listen } from '../shell/listen'
import { addPicture, PICTURE_FILES, pictureUrl } from './pictures'

const { label = 'Picture' } = defineProps<{ label?: string }>()
/** A picture's hash. */
const model = defineModel<string | undefined>()

async function take([file]: File[]): Promise<void> {
  const picture = file && (await addPicture(file))
  if (picture) model.value = picture.hash
}

const field = useTemplateRef('field')
function paste(event: ClipboardEvent): void {
  if (!event.clipboardData?.files.length || !field.value?.matches(':hover, :focus-within')) return
  event.stopPropagation()
  void take([...event.clipboardData.files])
}
listen('paste', paste, true)
</script>

<template>
  <div
    ref="field"
    class="row picture-field"
    role="group"
    :aria-label="label"
    @dragover.prevent
    @drop="claimDrop($event, take)"
  >
    <img v-if="model" :src="pictureUrl(model)" :alt="label" />
    <FileButton class="button" :label="`${label} file`" :accept="PICTURE_FILES" @chosen="take([$event])">
      <ImagePlus /> {{ model ? 'Change' : 'Choose' }} {{ label.toLowerCase() }}
    </FileButton>
    <span class="dim small grow">or drop one here, or point here and paste</span>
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
