import { basename } from 'node:path'
import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction, RequestName, Requests, Session } from '#ipc/contract'

export interface MenuCommands {
  request<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>): void
  tellPage(action: MenuAction): void
  saveCopy(): void
  /** By so many steps, or back to the actual size for 0. */
  zoom(steps: number): void
  toggleBlackout(): void
}

const separator: Item = { type: 'separator' }

/** The page handles these chords itself. macOS registers them regardless, but only passes on what the page leaves. */
const shownOnly = (accelerator: string): Item => ({ accelerator, registerAccelerator: false })

/** A single `&` would mark a mnemonic. */
const literal = (label: string): string => label.replaceAll('&', '&&')

export function menuTemplate({ campaign, recent, theme }: Session, commands: MenuCommands, mac: boolean): Item[] {
  const { request, tellPage, zoom } = commands
  const enabled = Boolean(campaign)
  const about: Item = { label: 'About Petal Screen', click: () => tellPage('about') }
  const appMenu: Item[] = [about, separator, { role: 'services' }, separator, { role: 'hide' }, { role: 'hideOthers' }]
  const quit: Item[] = [separator, { role: 'quit' }]

  const file: Item[] = [
    { label: 'New Campaign…', accelerator: 'CmdOrCtrl+N', click: () => tellPage('new') },
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => request('campaign.open') },
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map(({ name, path }) => ({
        label: literal(`${name} (${basename(path)})`),
        click: () => request('campaign.open', path),
      })),
    },
    separator,
    { label: 'Rename…', enabled, click: () => tellPage('rename') },
    { label: 'Save a Copy…', enabled, accelerator: 'CmdOrCtrl+Shift+S', click: commands.saveCopy },
    { label: 'Close Campaign', enabled, click: () => request('campaign.close') },
  ]
  const edit: Item[] = [
    { label: 'Undo', ...shownOnly('CmdOrCtrl+Z'), click: () => tellPage('undo') },
    { label: 'Redo', ...shownOnly('CmdOrCtrl+Shift+Z'), click: () => tellPage('redo') },
    separator,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const view: Item[] = [
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: () => zoom(1) },
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+Plus', visible: false, click: () => zoom(1) },
    { label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: () => zoom(-1) },
    { label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => zoom(0) },
    separator,
    { label: 'Dark Theme', type: 'radio', checked: theme === 'dark', click: () => request('session.theme', 'dark') },
    { label: 'Light Theme', type: 'radio', checked: theme === 'light', click: () => request('session.theme', 'light') },
    separator,
    { role: 'togglefullscreen' },
  ]
  const players: Item[] = [
    { label: 'Show on the Other Monitor', click: () => request('display.set', 'auto') },
    { label: 'Show in a Window', click: () => request('display.set', 'windowed') },
    { label: 'Close the Display', click: () => request('display.set', 'closed') },
    separator,
    { label: 'Title Card', click: () => request('stage.set', { scene: { kind: 'title' } }) },
    { label: 'Blackout On or Off', ...shownOnly('CmdOrCtrl+B'), click: commands.toggleBlackout },
  ]
  const keys: Item = { label: 'Keys', click: () => tellPage('keys') }

  return [
    ...(mac ? [{ role: 'appMenu', submenu: [...appMenu, ...quit] } satisfies Item] : []),
    { label: '&File', submenu: mac ? file : [...file, ...quit] },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    { label: '&Players', submenu: players },
    { label: '&Help', role: 'help', submenu: mac ? [keys] : [keys, about] },
  ]
}
