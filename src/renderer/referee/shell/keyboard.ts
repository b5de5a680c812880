export const CHORD = navigator.platform.startsWith('Mac') ? 'Cmd' : 'Ctrl'

/** AltGr arrives as Ctrl with Alt on Windows, and must type its letter. */
export const isChord = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey) && !event.altKey && !event.getModifierState('AltGraph')

export const typesText = (event: KeyboardEvent): boolean =>
  (event.key.length === 1 || event.key === 'Dead') && !isChord(event)

export const isTextField = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && !['checkbox', 'radio', 'file'].includes(element.type))

export const focusCommandLine = (): void => document.getElementById('command-line')?.focus()
