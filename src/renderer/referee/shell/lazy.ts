import { defineAsyncComponent, type Component } from 'vue'

/** Leaves room for a frame or two between one piece of code and the next. */
const GAP_MS = 40

/** Starts at the first sign of the referee, by when the page has loaded all that it needs. */
let queue = new Promise<unknown>((resolve) => {
  for (const name of ['pointermove', 'keydown']) addEventListener(name, resolve, { once: true })
})

/** A component that is left out of the page's first load, and fetched before it is likely to be wanted. */
export function lazy<Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded {
  let loading: ReturnType<typeof load> | undefined
  const loadOnce = () => (loading ??= load())
  queue = queue
    .then(() => new Promise((resolve) => setTimeout(resolve, GAP_MS)))
    .then(loadOnce)
    .catch(() => (loading = undefined))
  return defineAsyncComponent(loadOnce)
}
