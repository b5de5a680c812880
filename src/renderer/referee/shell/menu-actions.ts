import type { MenuAction } from '#ipc/contract'
import { bridge } from '../../bridge/referee'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useScreen } from '../stores/screen'
import { isTextField } from './keyboard'
import { listen } from './listen'

export async function saveCopy(): Promise<void> {
  const path = (await ask('campaign.saveCopy'))?.reply
  if (path) useNotices().tell(`A copy is saved as ${path}`)
}

/** Text undo in a field that holds typing, campaign undo otherwise. */
export function undoOrRedo(direction: 'undo' | 'redo'): void {
  const field = document.activeElement
  if (isTextField(field) && field.value && field.dataset.typed) document.execCommand(direction)
  else void useCampaign().step(direction)
}

/** Carries out the native menu's items that belong to the page. */
export function useMenuActions(): void {
  const screen = useScreen()
  const actions: Record<MenuAction, () => unknown> = {
    new: () => useCampaign().path && ask('campaign.close'),
    rename: () => (screen.menu = 'campaign'),
    undo: () => undoOrRedo('undo'),
    redo: () => undoOrRedo('redo'),
    keys: () => (screen.sheet = 'keys'),
    about: () => (screen.sheet = 'about'),
  }
  bridge.listen(({ name, data }) => name === 'menu' && actions[data]())
  listen('input', ({ target }) => isTextField(target) && (target.dataset.typed = 'true'))
  listen('change', ({ target }) => isTextField(target) && delete target.dataset.typed)
}
