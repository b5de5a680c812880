import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { ColumnChoice } from '#game/workshop/columns'
import { describeCounts } from '#game/workshop/shelves'
import { MAX_IMPORT_BYTES, TOO_LARGE, type Preview, type PreviewEntry } from '#ipc/workshop'
import { inBase64 } from '../../../ui/base64'
import { ask } from '../../stores/ask'
import { useCampaign } from '../../stores/campaign'
import { useNotices } from '../../stores/notices'
import { useWorkshop } from '../store'

/** One file on its way in. Nothing in the campaign changes until `commit`. */
export const useImport = defineStore('import', () => {
  const campaign = useCampaign()
  const workshop = useWorkshop()
  const notices = useNotices()
  const name = ref<string>()
  const progress = ref(0)
  const preview = shallowRef<Preview>()
  /** Where the referee has ticked or unticked an entry, or renamed it, by its place. */
  const ticks = ref<Record<number, boolean>>({})
  const names = ref<Record<number, string>>({})
  const replace = ref(false)
  /** The sheet whose columns were last changed, which stays in view. */
  const sheetInHand = ref<number>()
  const waiting = shallowRef<File[]>([])
  /** Rises to abandon a reading that is under way. */
  let turn = 0

  const canImport = ({ standing }: PreviewEntry): boolean =>
    standing === 'new' || standing === 'namesake' || (standing === 'edited' && replace.value)
  const isChosen = (entry: PreviewEntry, place: number): boolean =>
    canImport(entry) && (ticks.value[place] ?? !entry.tentative)
  const chosen = computed(
    () => preview.value?.entries.flatMap((entry, place) => (isChosen(entry, place) ? place : [])) ?? [],
  )

  function reset(): void {
    turn++
    name.value = preview.value = sheetInHand.value = undefined
    replace.value = false
  }

  async function follow(begin: () => Promise<unknown>): Promise<void> {
    const mine = ++turn
    progress.value = 0
    let going = !!(await begin())
    while (going && mine === turn) {
      const step = (await ask('import.step'))?.reply
      if (mine !== turn) return
      progress.value = step?.progress ?? 0
      going = !!step
      if (!step?.preview) continue
      ticks.value = {}
      names.value = {}
      preview.value = step.preview
      return
    }
    if (mine === turn) await readFiles(waiting.value)
  }

  async function readFiles([file, ...rest]: File[]): Promise<void> {
    reset()
    waiting.value = rest
    if (!file) return
    name.value = file.name
    await follow(async () => {
      if (file.size > MAX_IMPORT_BYTES) return notices.warn(TOO_LARGE)
      const base64 = await inBase64(file).catch(notices.warn)
      return base64 !== undefined && name.value === file.name && ask('import.start', { name: file.name, base64 })
    })
  }

  const readText = (text: string): Promise<void> => readFiles([new File(['\uFEFF', text], 'Pasted text')])

  function readColumns(sheet: number, choice: Partial<ColumnChoice>): Promise<void> {
    sheetInHand.value = sheet
    return follow(() => ask('import.columns', { sheet, ...choice }))
  }

  async function commit(): Promise<void> {
    const added = (
      await ask('import.commit', { chosen: chosen.value, names: { ...names.value }, replace: replace.value })
    )?.reply
    if (!added) return
    notices.tell(
      `Imported ${describeCounts((on) => added.filter(({ shelf }) => shelf === on).length)}. Undo takes it back.`,
    )
    if (added[0]) workshop.open(added[0].shelf, added[0].id)
    await readFiles(waiting.value)
  }

  async function cancel(): Promise<void> {
    turn++
    await ask('import.cancel')
    await readFiles(waiting.value)
  }

  watch(
    () => campaign.path,
    () => readFiles([]),
  )

  return {
    name,
    progress,
    preview,
    ticks,
    names,
    replace,
    sheetInHand,
    waiting,
    chosen,
    canImport,
    isChosen,
    readFiles,
    readText,
    readColumns,
    commit,
    cancel,
  }
})
