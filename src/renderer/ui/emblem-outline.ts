import { shallowReactive } from 'vue'

const outlines = shallowReactive(new Map<string, string>())
const asked = new Set<string>()

async function fetchOutline(name: string): Promise<void> {
  const svg = await (await fetch(`/emblems/${name}.svg`)).text()
  outlines.set(name, / d="([^"]+)"/.exec(svg)?.[1] ?? '')
}

/** An emblem's one path, as soon as it has come. As an image, each would cost a document of its own and 2 ms. */
export function outlineOf(name: string): string | undefined {
  // One that the network lost is asked for again when it is next drawn.
  if (!asked.has(name)) fetchOutline(name).catch(() => asked.delete(name))
  asked.add(name)
  return outlines.get(name)
}
