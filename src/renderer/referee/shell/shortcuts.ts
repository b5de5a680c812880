import { rollEncounter } from '../encounter/roll'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { PANE_IDS, useScreen } from '../stores/screen'
import { useSession } from '../stores/session'
import { focusCommandLine, isChord, isTextField, typesText } from './keyboard'
import { listen } from './listen'
import { undoOrRedo } from './menu-actions'

export function useShortcuts(): void {
  const campaign = useCampaign()
  const session = useSession()
  const screen = useScreen()

  function chordAction({ key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
    const pane = PANE_IDS[Number(key) - 1]
    if (pane) return () => (screen.pane = pane)
    return {
      z: () => undoOrRedo(shiftKey ? 'redo' : 'undo'),
      y: () => undoOrRedo('redo'),
      b: session.toggleBlackout,
      k: focusCommandLine,
      e: () => rollEncounter({ screen, run: campaign.run }),
    }[key.toLowerCase()]
  }

  function stepBack(): void {
    useNotices().clear()
    if (screen.sheet) screen.sheet = undefined
    else if (screen.endingFight) screen.endingFight = false
    else screen.picked = []
    focusCommandLine()
  }

  listen('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const target = event.target as Element
    if (isChord(event)) {
      const action = chordAction(event)
      if (action) event.preventDefault()
      return void action?.()
    }
    if (event.key === 'Escape') return target.closest('[data-dismissable-layer]') ? undefined : stepBack()
    if (isTextField(target) || target instanceof HTMLSelectElement) return
    // The key itself then lands in the command line. Space still presses a focused control.
    if (typesText(event) && (event.key !== ' ' || target === document.body)) focusCommandLine()
  })

  // A control used by mouse gives the keyboard back, so that Enter and typing go on meaning what they did.
  let byPointer = false
  listen('pointerdown', () => (byPointer = true), true)
  listen('keydown', () => (byPointer = false), true)
  const release = (selector: string) => (): void => {
    const focused = document.activeElement
    if (byPointer && focused instanceof HTMLElement && focused.matches(selector) && !focused.closest('[role=dialog]'))
      focused.blur()
  }
  listen('click', release('button, [type=checkbox], [type=radio], [tabindex]'))
  listen('change', release('select'))
}
