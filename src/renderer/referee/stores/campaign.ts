import { enablePatches, Immer } from 'immer'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { CommandArgs, CommandCall, CommandName } from '#game/campaign/commands'
import type { CampaignView } from '#game/campaign/game'
import type { PageCampaign } from '#game/campaign/schema'
import { party as partyOf } from '#game/characters/party'
import { currentFight } from '#game/combat/fight'
import type { Book } from '#game/library/schema'
import type { Change, History, LogLine, SaveStatus, Session } from '#ipc/contract'
import { ask } from './ask'
import { useNotices } from './notices'

enablePatches()
const patcher = new Immer({ autoFreeze: false })

const LINES_HELD = 40

/** The open campaign, as main last told it. Everything but `path` is read only while one is open. */
export const useCampaign = defineStore('campaign', () => {
  const path = ref<string>()
  const state = shallowRef(undefined as unknown as PageCampaign)
  const book = shallowRef(undefined as unknown as Book)
  const log = shallowRef<LogLine[]>([])
  const history = shallowRef<History>({})
  const save = shallowRef<SaveStatus>({ state: 'saved' })
  /** It has just been opened, and was played before. */
  const recapDue = ref(false)
  /** Rises whenever the catalogue may have changed. */
  const libraryVersion = ref(0)

  const view = computed((): CampaignView => ({ state: state.value, book: book.value }))
  const party = computed(() => partyOf(state.value))
  const fight = computed(() => currentFight(state.value))

  function adopt(session: Session): void {
    book.value = session.book
    path.value = session.campaign?.path
    if (!session.campaign) return
    state.value = session.campaign.state
    log.value = session.campaign.log.slice(-LINES_HELD)
    history.value = session.campaign.history
    save.value = session.campaign.save
    recapDue.value = !!session.campaign.recapDue
    libraryVersion.value++
  }

  function apply(change: Change): void {
    state.value = patcher.applyPatches(state.value, change.patches)
    history.value = change.history
    if (change.libraryChanged) libraryVersion.value++
    if (!change.logged.length && !change.retracted.length) return
    const retracted = new Set(change.retracted)
    log.value = [...log.value.filter(({ number }) => !retracted.has(number)), ...change.logged].slice(-LINES_HELD)
    if (retracted.size && log.value.length < LINES_HELD / 2) void refillLog()
  }

  async function refillLog(): Promise<void> {
    const answer = await ask('log.before', { before: Number.MAX_SAFE_INTEGER, count: LINES_HELD })
    if (answer) log.value = answer.reply
  }

  async function run<Name extends CommandName>(
    name: Name,
    args: CommandArgs<Name>,
    faces?: number[],
  ): Promise<boolean> {
    const notices = useNotices()
    const stale = notices.current
    const done = !!(await ask('campaign.run', { name, args, faces } as CommandCall))
    if (done && stale?.warning && notices.current === stale) notices.clear()
    return done
  }

  async function step(direction: 'undo' | 'redo'): Promise<void> {
    const label = history.value[direction]
    if (label && (await ask(`campaign.${direction}`)))
      useNotices().tell(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`)
  }

  return {
    path,
    state,
    book,
    log,
    history,
    save,
    recapDue,
    libraryVersion,
    view,
    party,
    fight,
    adopt,
    apply,
    run,
    step,
  }
})
