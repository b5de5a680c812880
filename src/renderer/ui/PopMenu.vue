<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'

const { width = 280, align = 'end' } = defineProps<{ label: string; width?: number; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open', { default: false })
const close = (): void => void (open.value = false)

// After a click, focus must not return to the trigger: Enter has to mean "next turn", not "open this again".
let byKeyboard = false
const noteInput = (event: MouseEvent): void => void (byKeyboard = event.detail === 0)
const keepFocusAway = (event: Event): void => void (byKeyboard || event.preventDefault())
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child @click="noteInput"><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="floating stack scrolls"
        :style="{ width: `${width}px`, maxHeight: 'var(--reka-popover-content-available-height)' }"
        :align
        :aria-label="label"
        :aria-labelledby="undefined"
        :side-offset="6"
        :collision-padding="8"
        @close-auto-focus="keepFocusAway"
      >
        <slot :close />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
