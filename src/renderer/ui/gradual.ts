import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'

/**
 * The start of a list that the years may have made long, with more each time that its end comes into view.
 * For rows of unequal height, or among other content, where a `VirtualList` will not do.
 */
export function useGradual<Item>(
  items: () => readonly Item[],
  holder: Readonly<Ref<Element | null>>,
  step = 20,
): ComputedRef<Item[]> {
  const count = ref(step)
  const all = computed(items)
  const shown = computed(() => all.value.slice(0, count.value))
  watch(
    [holder, shown],
    (_now, _before, onCleanup) => {
      const last = holder.value?.lastElementChild
      if (!last || all.value.length <= count.value) return
      const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && (count.value += step))
      observer.observe(last)
      onCleanup(() => observer.disconnect())
    },
    { flush: 'post' },
  )
  return shown
}
