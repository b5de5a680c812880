import { computed, ref, watch } from 'vue'
import { useNextStep } from '../fight/next-step'
import { listen } from '../shell/listen'
import { useCampaign } from '../stores/campaign'
import { useLibrary } from '../stores/library'
import { useNotices } from '../stores/notices'
import { useScreen } from '../stores/screen'
import { useSession } from '../stores/session'
import type { Intent } from './intent'
import { interpret } from './interpret'

/** What is typed in `field`, how it can be read, and the carrying out of it. */
export function useLine(field: () => HTMLInputElement | null) {
  const campaign = useCampaign()
  const library = useLibrary()
  const screen = useScreen()
  const session = useSession()

  const text = ref('')
  const chosen = ref(0)
  const read = (line: string) => interpret(line, { view: campaign.view, library, screen, session, run: campaign.run })
  // A line stays on screen until it has taken effect or another key comes. Clearing it first would spend a frame on
  // that alone, and make the result wait for the next.
  let entered: object | undefined
  const readings = computed<Intent[]>((before = []) => (text.value.trim() ? (entered ? before : read(text.value)) : []))
  const nextStep = useNextStep()
  const idleAction = computed(() => screen.mainAction ?? nextStep.value)

  watch(text, () => (chosen.value = 0))
  // Text can come without a key, as by dictation, and must not be cleared in place of the line before.
  watch(text, () => (entered = undefined), { flush: 'sync' })

  function clearEntered(): void {
    const input = field()
    // The field too, because the next key lands before the page is redrawn.
    if (entered && input) text.value = input.value = ''
    entered = undefined
  }
  listen('keydown', clearEntered, true)

  /** Each line is read only once the one before has taken effect, however fast they are typed. */
  let queue: Promise<unknown> = Promise.resolve()
  function submit(index = chosen.value): void {
    const [line, entry] = [text.value, (entered = {})]
    queue = queue
      .then(async () => {
        const done = await carryOut(line, index)
        if (entered === entry) clearEntered()
        // What could not be done is left to be corrected.
        if (done === false) text.value ||= line
      })
      .catch(useNotices().warn)
  }

  async function carryOut(line: string, index: number): Promise<unknown> {
    if (!line.trim()) return idleAction.value?.run()
    await library.ready()
    const intent = read(line)[index]
    if (intent?.run) return intent.run()
    useNotices().warn(intent?.preview)
    return false
  }

  return { text, readings, chosen, idleAction, submit }
}
