import { contextBridge, ipcRenderer } from 'electron'
import { REFEREE_CHANNEL, type Link } from '#ipc/wire'

const link: Link = {
  send: (text) => ipcRenderer.send(REFEREE_CHANNEL, text),
  listen: (listener) => void ipcRenderer.on(REFEREE_CHANNEL, (_event, text: string) => listener(text)),
}

contextBridge.exposeInMainWorld('refereeLink', link)
