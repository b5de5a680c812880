import { DISMISSED } from '#ipc/wire'

const RETRY_MS = 500

export interface SocketListener {
  message(text: string): void
  opened?(socket: WebSocket): void
  closed?(dismissed: boolean): void
}

/** Keeps a socket to the browser host open, through sleep and other breaks, until the host dismisses it. */
export function keepConnected(path: string, listener: SocketListener): void {
  const socket = new WebSocket(`ws://${location.host}${path}`)
  socket.onopen = () => listener.opened?.(socket)
  socket.onmessage = ({ data }) => listener.message(data)
  socket.onclose = ({ code }) => {
    listener.closed?.(code === DISMISSED)
    if (code !== DISMISSED) setTimeout(() => keepConnected(path, listener), RETRY_MS)
  }
}
