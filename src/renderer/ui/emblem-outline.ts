import { shallowRef } from 'vue'

const outlines = shallowRef<Partial<Record<string, string>>>()
let fetching: Promise<unknown> | undefined

/** An emblem's one path, as soon as they have all come. As an image, each would cost a document of its own. */
export function outlineOf(name: string): string | undefined {
  fetching ??= fetch('/emblems/outlines.json')
    .then(async (response) => (outlines.value = await response.json()))
    // If the network lost them, the next emblem drawn asks again.
    .catch(() => (fetching = undefined))
  return outlines.value?.[name]
}
