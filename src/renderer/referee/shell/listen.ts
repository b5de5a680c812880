import { onScopeDispose } from 'vue'

/** Listens on the window for as long as the calling component lives. */
export function listen<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  capture = false,
): void {
  window.addEventListener(name, listener, capture)
  onScopeDispose(() => window.removeEventListener(name, listener, capture))
}
