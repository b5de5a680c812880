import { openCampaignFile } from '../../bridge/referee'
import { useNotices } from '../stores/notices'
import { useSession } from '../stores/session'
import { listen } from './listen'

export const openFile = (file: File | undefined): Promise<void> | undefined =>
  file && openCampaignFile(file).catch(useNotices().warn)

/** On the desktop a drop is left to main, which alone can learn the file's path and open it in place. */
export function useFileDrop(): void {
  const session = useSession()
  const isUpload = (event: DragEvent): boolean =>
    session.about?.host === 'browser' && !!event.dataTransfer?.types.includes('Files')
  listen('dragover', (event) => isUpload(event) && event.preventDefault())
  listen('drop', (event) => {
    if (!isUpload(event)) return
    event.preventDefault()
    void openFile(event.dataTransfer?.files[0])
  })
}
