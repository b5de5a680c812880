<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, Slot } from 'reka-ui'
import { useTemplateRef, watch, type ComponentPublicInstance } from 'vue'

const { width = 280, align = 'end' } = defineProps<{ label: string; width?: number; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open', { default: false })
const close = (): void => void (open.value = false)
const trigger = useTemplateRef<ComponentPublicInstance>('trigger')
const button = (): HTMLElement => trigger.value?.$el

// After a click, focus must not return to the trigger: Enter has to mean "next turn", not "open this again".
let byKeyboard = false
watch(open, (opened) => !opened && byKeyboard && document.activeElement === document.body && button().focus(), {
  flush: 'post',
})

function toggle(event: MouseEvent): void {
  byKeyboard = event.detail === 0
  open.value = !open.value
}

/** Tab wraps round without scrolling. */
const showFocus = ({ target }: FocusEvent): void => {
  if ((target as Element).matches(':focus-visible')) (target as Element).scrollIntoView({ block: 'nearest' })
}

/** Its own click closes the menu, and would otherwise open it again. */
const spareTrigger = (event: Event): void => void (button().contains(event.target as Node) && event.preventDefault())
</script>

<template>
  <Slot ref="trigger" type="button" aria-haspopup="dialog" :aria-expanded="open" @click="toggle"
    ><slot name="trigger"
  /></Slot>
  <!-- A pane has dozens of menus, so a closed one is no more than its button. -->
  <PopoverRoot v-if="open" open @update:open="close">
    <PopoverPortal>
      <PopoverContent
        class="floating stack scrolls"
        :style="{ width: `${width}px`, maxHeight: 'var(--reka-popover-content-available-height)' }"
        :reference="button()"
        :align
        :aria-label="label"
        :aria-labelledby="undefined"
        :side-offset="6"
        :collision-padding="8"
        @interact-outside="spareTrigger"
        @focusin="showFocus"
      >
        <slot :close />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
