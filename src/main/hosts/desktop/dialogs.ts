import { dialog, type BrowserWindow } from 'electron'
import type { Host } from '../../service/host'
import { EXTENSION } from '../../storage/records'

const CAMPAIGNS = { name: 'Petal Screen campaigns', extensions: [EXTENSION.slice(1)] }

export const fileDialogs = (parent: BrowserWindow): NonNullable<Host['dialogs']> => ({
  async chooseCampaign(defaultPath) {
    const filters = [CAMPAIGNS, { name: 'All files', extensions: ['*'] }]
    const { filePaths } = await dialog.showOpenDialog(parent, {
      title: 'Open a Campaign',
      defaultPath,
      filters,
      properties: ['openFile'],
    })
    return filePaths[0]
  },
  async chooseCopy(defaultPath) {
    const { canceled, filePath } = await dialog.showSaveDialog(parent, {
      title: 'Save a Copy',
      defaultPath,
      filters: [CAMPAIGNS],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? undefined : filePath
  },
})

/** Left alone, the dialog for an export is titled with the address of its blob. */
export function titleExports({ webContents }: BrowserWindow): void {
  webContents.session.on('will-download', (_event, item) => item.setSaveDialogOptions({ title: 'Export' }))
}

export async function askAboutUnsaved(parent: BrowserWindow, reason: string): Promise<'copy' | 'stay' | 'quit'> {
  const { response } = await dialog.showMessageBox(parent, {
    type: 'warning',
    message: 'The latest actions are not saved.',
    detail: `${reason} They will be lost unless you save a copy somewhere else.`,
    buttons: ['Save a Copy…', 'Keep Playing', 'Quit Without Saving'],
    defaultId: 0,
    cancelId: 1,
  })
  return (['copy', 'stay', 'quit'] as const)[response] ?? 'stay'
}
