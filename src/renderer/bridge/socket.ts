import { DISMISSED } from '#ipc/wire'

const RETRY_MS = 500

export interface SocketListener {
  message(text: string): void
  opened?(socket: WebSocket): void
  closed?(dismissed: boolean): void
  /** A longer silence counts as a break. Wi-Fi can drop without either end being told. */
  patienceMs?: number
}

/** Keeps a socket to its host open, through sleep and other breaks, until the host dismisses it. */
export function keepConnected(path: string, listener: SocketListener): void {
  const socket = new WebSocket(`ws://${location.host}${path}`)
  let silence: number | undefined

  function end(dismissed: boolean): void {
    clearTimeout(silence)
    socket.onmessage = socket.onclose = null
    socket.close()
    listener.closed?.(dismissed)
    if (!dismissed) setTimeout(() => keepConnected(path, listener), RETRY_MS)
  }

  function wait(): void {
    clearTimeout(silence)
    if (listener.patienceMs) silence = window.setTimeout(() => end(false), listener.patienceMs)
  }

  wait()
  socket.onopen = () => listener.opened?.(socket)
  socket.onmessage = ({ data }) => {
    wait()
    if (data) listener.message(data)
  }
  socket.onclose = ({ code }) => end(code === DISMISSED)
}
