import { onScopeDispose } from 'vue'
import { openCampaignFile } from '../../bridge/referee'
import { useNotices } from '../stores/notices'
import { useSession } from '../stores/session'
import { listen } from './listen'

export const openFile = (file: File | undefined): Promise<void> | undefined =>
  file && openCampaignFile(file).catch(useNotices().warn)

type DropHandler = (files: File[]) => unknown

const targets: DropHandler[] = []

/** Takes the files dropped on the page, campaigns apart, while the calling component lives. The latest claim wins. */
export function useDropTarget(handler: DropHandler): void {
  targets.push(handler)
  onScopeDispose(() => targets.splice(targets.lastIndexOf(handler), 1))
}

/** Hands a drop to `handler`, unless it holds a campaign, which opens wherever it lands. */
export function claimDrop(event: DragEvent, handler: DropHandler | undefined): void {
  const files = [...(event.dataTransfer?.files ?? [])]
  if (event.defaultPrevented || !handler || !files.length || files.some(({ name }) => /\.petal$/i.test(name))) return
  event.preventDefault()
  handler(files)
}

/** On the desktop an unclaimed drop is left to main, which alone can learn the file's path and open it in place. */
export function useFileDrop(): void {
  const session = useSession()
  const holdsFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files')
  const uploads = (): boolean => session.about?.host === 'browser'
  listen('dragover', (event) => holdsFiles(event) && (uploads() || targets.length) && event.preventDefault())
  listen('drop', (event) => {
    claimDrop(event, targets.at(-1))
    if (event.defaultPrevented || !holdsFiles(event) || !uploads()) return
    event.preventDefault()
    void openFile(event.dataTransfer?.files[0])
  })
}
