import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Scene } from '#game/core/scene'
import type { PlayerView } from '#game/player-view/view'
import type { DisplayState, EventMessage, Session, Stage } from '#ipc/contract'
import { bridge } from '../../bridge/referee'
import { ask } from './ask'
import { useCampaign } from './campaign'
import { useNotices } from './notices'

const subjectOf = (scene: Scene): string => ('id' in scene ? scene.id : 'text' in scene ? scene.text : '')

export const useSession = defineStore('session', () => {
  const campaign = useCampaign()
  const notices = useNotices()
  const about = shallowRef<Pick<Session, 'host' | 'version' | 'theme' | 'recent' | 'unopened'>>()
  const stage = shallowRef<Stage>({ scene: { kind: 'title' }, blackout: false })
  const display = ref<DisplayState>('closed')
  const view = shallowRef<PlayerView>({ scene: 'title' })
  const connected = ref(true)

  function adopt(session: Session): void {
    const { host, version, theme, recent, unopened } = session
    about.value = { host, version, theme, recent, unopened }
    stage.value = session.stage
    display.value = session.display
    view.value = session.view
    campaign.adopt(session)
    document.documentElement.dataset.theme = theme
    if (session.notice) notices.warn(session.notice)
  }

  function receive({ name, data }: EventMessage): void {
    if (name === 'change') campaign.apply(data)
    else if (name === 'view') view.value = data
    else if (name === 'save') campaign.save = data
    else if (name === 'stage') stage.value = data
    else if (name === 'session') adopt(data)
    else if (name === 'display') display.value = data
    else if (name === 'notice') notices.warn(data)
    else if (name === 'connection') connected.value = data === 'back'
  }

  async function connect(): Promise<void> {
    bridge.listen(receive)
    const answer = await ask('session.get')
    if (answer) adopt(answer.reply)
  }

  function openDisplay(wanted: 'auto' | 'windowed' = 'auto'): void {
    if (about.value?.host === 'browser') window.open('/player', 'petal-players', 'popup,width=960,height=540')
    else void ask('display.set', wanted)
  }

  const show = (scene: Scene) => ask('stage.set', { scene, blackout: false })
  const toggleBlackout = () => ask('stage.set', { blackout: !stage.value.blackout })
  /** Takes down whatever was being shown. */
  const returnToPlay = () => show({ kind: campaign.fight ? 'fight' : 'exploration' })

  /** Whether the players see this scene, at whatever page or frame. */
  function isShowing(wanted: Scene): boolean {
    const { scene, blackout } = stage.value
    return !blackout && scene.kind === wanted.kind && subjectOf(scene) === subjectOf(wanted)
  }

  return { about, stage, display, view, connected, connect, openDisplay, show, toggleBlackout, returnToPlay, isShowing }
})
